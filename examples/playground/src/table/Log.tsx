import type { AnyTypes, GameEvent } from '@houserules/core';
import { type ReactNode, useState } from 'react';
import type { Match } from '../match/match';

const PAGE = 80;

interface Line {
  key: string;
  event: GameEvent<AnyTypes>;
  startsMove: boolean;
}

/** One piece's steps in a row, for one reason, read as the last of them. */
function walkOf(event: GameEvent<AnyTypes> | undefined): string | undefined {
  return event?.type === 'moved' ? JSON.stringify({ ...event, from: 0, to: 0 }) : undefined;
}

function lastLines({ game, frames }: Match, upTo: number, seat: string | null, least: number): Line[] {
  const lines: Line[] = [];
  for (let frame = upTo; frame >= 0 && lines.length < least; frame--) {
    const events = game
      .viewEvents(frames[frame]?.events ?? [], seat)
      .filter((event, index, all) => !walkOf(event) || walkOf(event) !== walkOf(all[index + 1]));
    lines.unshift(...events.map((event, index) => ({ key: `${frame} ${index}`, event, startsMove: index === 0 })));
  }
  return lines;
}

/** What has happened, as the viewer may know it. */
export function Log({ match, upTo, viewer }: { match: Match; upTo: number; viewer: string | null }): ReactNode {
  const [least, setLeast] = useState(PAGE);
  const lines = lastLines(match, upTo, viewer, least);

  return (
    <section className="card log">
      <h2>Log</h2>
      <div role="log" aria-label="Log" tabIndex={0}>
        <div>
          {lines.length >= least && <button onClick={() => setLeast(least * 2)}>Show earlier</button>}
          {lines.map(({ key, event, startsMove }) => (
            <p key={key} className={startsMove ? 'first' : undefined}>
              <span>{match.game.describe(event)}</span> <code>{event.rule}</code>
            </p>
          ))}
        </div>
      </div>
    </section>
  );
}
