import type { AnyTypes, Decision } from '@houserules/core';
import { humansOf, type Match } from '../match/match';

export interface Seating {
  /** Whose secrets the screen shows. `null` is a spectator. */
  viewer: string | null;
  /** What the viewer must decide. */
  decision?: Decision<AnyTypes>;
  /** Who must take the device before play goes on. */
  passTo?: string;
}

/** Who sees the screen, given who last said that they hold the device. */
export function seatingOf(match: Match, holder: string | null, hideHands: boolean): Seating {
  const { game, record } = match;
  const humans = humansOf(match);
  const asked = game.pending(record.state).filter(({ seat }) => humans.includes(seat));
  const next = asked.find(({ seat }) => seat === holder) ?? asked[0];
  if (!next) return { viewer: humans.find((seat) => seat === holder || humans.length === 1) ?? null };
  if (hideHands && humans.length > 1 && next.seat !== holder) return { viewer: null, passTo: next.seat };
  const decision = game
    .pending(game.view(record.state, next.seat))
    .find(({ id, seat }) => id === next.id && seat === next.seat);
  return { viewer: next.seat, decision };
}
