import { AFTER_LINE, BEFORE_LINE, type Bend, type Run, startStraights, straights } from './bends';
import { type Loop, lengthOf, type Point, resample, wrap } from './loop';

/** The straight that a line starts on may be lengthened by this share of the lap. */
const MOST_ADDED = 0.05;

function straightAtStart(bends: readonly Bend[], lap: number): Run | undefined {
  return straights(bends, lap).find(({ first, rows }) => wrap(-first, lap) < rows);
}

/** The rows to add so that the grid and the pits fit on the straight at row 0. None if that would take too many. */
export function rowsToAdd(bends: readonly Bend[], lap: number): number {
  const missing = BEFORE_LINE + AFTER_LINE - (straightAtStart(bends, lap)?.rows ?? Infinity);
  // One more, because the corners may then fall a row differently.
  return missing > 0 && missing <= MOST_ADDED * lap ? missing + 1 : 0;
}

/** Opens a gap of `rows` at the loop's first point. The whole lap shifts a little to close it. */
export function lengthened(loop: Loop, heading: number, rows: number): Point[] {
  const points = resample(loop, Math.round(4 * lengthOf(loop)));
  const angle = (heading * Math.PI) / 180;
  return points.map(({ x, y }, index) => {
    const shift = rows * (0.5 - index / points.length);
    return { x: x + shift * Math.cos(angle), y: y + shift * Math.sin(angle) };
  });
}

/** The row for the finish line: the nearest to row 0 that has enough straight on both sides. */
export function findFinish(bends: readonly Bend[], lap: number): number {
  const fromZero = (row: number): number => Math.min(row, lap - row);
  const places = startStraights(bends, lap).flatMap(({ first, rows }) =>
    Array.from({ length: rows - BEFORE_LINE - AFTER_LINE + 1 }, (_, index) => wrap(first + BEFORE_LINE + index, lap)),
  );
  return places.reduce((best, row) => (fromZero(row) < fromZero(best) ? row : best), places[0] ?? 0);
}
