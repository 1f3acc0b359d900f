import { type ReactNode, useState } from 'react';
import { downloadMatch } from '../match/files';
import { type Match, undoOf } from '../match/match';

interface Props {
  match: Match;
  at: number;
  onSeek: (frame: number) => void;
  onUndo: (earlier: Match) => void;
}

/** Undo, the replay slider, and save. */
export function Timeline({ match, at, onSeek, onUndo }: Props): ReactNode {
  const [warned, setWarned] = useState(false);
  const last = match.frames.length - 1;
  const undo = undoOf(match);

  function takeBack(): void {
    const warn = Boolean(undo?.sealed) && !warned;
    setWarned(warn);
    if (undo && !warn) onUndo(undo.take());
  }

  return (
    <section className="card timeline" aria-label="History">
      <button disabled={!undo} className={warned ? 'primary' : ''} onClick={takeBack} onBlur={() => setWarned(false)}>
        {warned ? 'Undo past a roll or reveal?' : 'Undo'}
      </button>
      <input
        type="range"
        aria-label="Replay"
        max={last}
        value={at}
        disabled={last === 0}
        onChange={({ target }) => onSeek(target.valueAsNumber)}
      />
      <span className="count">
        Move {at} of {last}
      </span>
      <button onClick={() => downloadMatch(match)}>Save</button>
    </section>
  );
}
