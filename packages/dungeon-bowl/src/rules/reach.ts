import type { Square } from '@houserules/core/board';
import { emptySteps } from '../dungeon/geometry';
import type { Player } from '../state';
import type { BowlReader } from '../types';
import { squaresLeft } from './movement';
import { actorOf, whereIs } from './players';

/** Where the acting player can go next. */
export interface Reach {
  player: Player;
  /** The squares that he may still move, going for it included. */
  squares: number;
  /** The empty squares that he may step to. */
  steps: readonly Square[];
}

let latest: { decision: object; table: object; content: object; reach: Reach } | undefined;

/**
 * Asking, listing, sampling and checking all need this, one after the other, so the latest answer is kept. It cannot go
 * stale: a table does not change while a decision is open, and a decision that was put aside comes back as a new one.
 */
export function reachAt(known: BowlReader, decision: object): Reach {
  const { table, content } = known;
  if (latest?.decision === decision && latest.table === table && latest.content === content) return latest.reach;
  const player = actorOf(known);
  const squares = squaresLeft(known, player);
  const reach = { player, squares, steps: squares > 0 ? emptySteps(known, whereIs(player)) : [] };
  latest = { decision, table, content, reach };
  return reach;
}
