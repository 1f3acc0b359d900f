import { must } from '@houserules/core';
import { type ReactNode, useMemo, useState } from 'react';
import { Board } from '../board/Board';
import { createOverlayStore, OverlayContext } from '../board/overlay';
import type { Match } from '../match/match';
import { Log } from './Log';
import { Prompt, statusOf } from './Prompt';
import { RefusalNote } from './RefusalNote';
import { seatingOf } from './seating';
import { firstPreferences, Settings } from './Settings';
import { Timeline } from './Timeline';
import { usePlay } from './use-play';

/** A match on screen. Only views and viewed events go from here to the board, the panels and the log. */
export function Table({ match, onChange }: { match: Match; onChange: (match: Match) => void }): ReactNode {
  const { kit, game, frames } = match;
  const [overlays] = useState(createOverlayStore);
  const [preferences, setPreferences] = useState(firstPreferences);
  const [holder, setHolder] = useState<string | null>(null);
  const [replayAt, setReplayAt] = useState<number>();
  const seating = useMemo(() => seatingOf(match, holder, preferences.hideHands), [match, holder, preferences]);
  const { viewer } = seating;
  const play = usePlay(match, onChange, { viewer, beat: preferences.beat, paused: replayAt !== undefined });

  const last = frames.length - 1;
  const shown = replayAt ?? (play.animation ? last - 1 : last);
  const { state } = must(frames[shown]);
  const view = useMemo(() => game.view(state, viewer), [game, state, viewer]);
  const picture = useMemo(() => kit.picture(view, game), [kit, game, view]);
  const status = statusOf(view, seating, play, replayAt !== undefined);

  function seek(frame: number): void {
    play.settle();
    setReplayAt(frame < last ? frame : undefined);
  }

  function rewind(earlier: Match): void {
    seek(last);
    onChange(earlier);
  }

  return (
    <OverlayContext value={overlays}>
      <main className="table" data-status={status}>
        <section className="card decision" aria-label="Decision">
          {play.refusal && <RefusalNote kit={kit} refusal={play.refusal} onDismiss={play.settle} />}
          <Prompt {...{ status, match, view, seating, play }} onTake={setHolder} onResume={() => seek(last)} />
        </section>
        <Board picture={picture} closeUp={kit.closeUp} animation={play.animation} onAnimated={play.settle} />
        <Timeline match={match} at={replayAt ?? last} onSeek={seek} onUndo={rewind} />
        <Log match={match} upTo={shown} viewer={viewer} />
        <Settings match={match} onChange={onChange} preferences={preferences} onPrefer={setPreferences} />
      </main>
    </OverlayContext>
  );
}
