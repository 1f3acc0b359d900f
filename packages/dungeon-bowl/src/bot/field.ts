import type { Square } from '@houserules/core/board';
import { itemAt, stepsFrom } from '../dungeon/geometry';
import { LONGEST_SIDE } from '../rules/fields';
import type { Board } from '../state';

/** How far each square is from a goal. */
export type Field = (square: Square) => number;

const FAR = 1000;

/** In squares of movement. */
function toll({ table }: Board, square: Square): number {
  const trap = itemAt(table.traps, square);
  if (trap?.kind && trap.kind !== 'blank') return 15;
  if (itemAt(table.pads, square)) return 15;
  return itemAt(table.doors, square)?.open === false || itemAt(table.chests, square) ? 3 : 1;
}

/** Distances that lead through closed doors and round pits and pads, whoever is in the way. */
export function fieldTo(board: Board, goals: readonly Square[]): Field {
  const unlocked = { fixed: board.fixed, table: { ...board.table, doors: [] } };
  const keyOf = ({ x, y }: Square): number => y * LONGEST_SIDE + x;
  const distances = new Map(goals.map((goal) => [keyOf(goal), 0]));
  const field: Field = (square) => distances.get(keyOf(square)) ?? FAR;
  const queue = [...goals];
  for (const square of queue) {
    const distance = field(square) + (field(square) === 0 ? 1 : toll(board, square));
    for (const next of stepsFrom(unlocked, square)) {
      if (distance >= field(next)) continue;
      distances.set(keyOf(next), distance);
      queue.push(next);
    }
  }
  return field;
}
