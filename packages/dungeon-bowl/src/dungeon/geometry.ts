import { cached, must } from '@houserules/core';
import { COMPASS, lineOfSight, type Square, step } from '@houserules/core/board';
import { LONGEST_SIDE } from '../rules/fields';
import type { Board, Door, Dungeon, Player, Trap, TrapKind } from '../state';

export function dungeonOf({ fixed, table }: Board): Dungeon {
  return must(fixed.dungeons[table.layout], 'a dungeon');
}

/** The map's mark for a square. Off the map is rock. */
export function markAt(board: Board, x: number, y: number): string {
  const { map } = dungeonOf(board);
  return x < 0 || y < 0 ? '#' : (map[y]?.[x] ?? '#');
}

export function itemAt<Item extends Square>(items: readonly Item[], { x, y }: Square): Item | undefined {
  for (const item of items) if (item.x === x && item.y === y) return item;
  return undefined;
}

/** Just the coordinates of a chest, door or trap, for an event or a choice. */
export function squareOf({ x, y }: Square): Square {
  return { x, y };
}

export function doorAt({ table }: Board, square: Square): Door | undefined {
  return itemAt(table.doors, square);
}

/** DB-GEO-1, DB-DOOR-3 */
export function isSolid(board: Board, x: number, y: number): boolean {
  const mark = markAt(board, x, y);
  return mark === '#' || (mark === '+' && doorAt(board, { x, y })?.open === false);
}

/** Whether two squares share a side or a corner, walls aside. */
function touches(a: Square, b: Square): boolean {
  const x = a.x - b.x;
  if (x > 1 || x < -1) return false;
  const y = a.y - b.y;
  return y <= 1 && y >= -1 && (x !== 0 || y !== 0);
}

/** DB-GEO-2, DB-GEO-3: a half-divided diagonal is still adjacent. Neither square may be solid. */
export function isAdjacent(board: Board, a: Square, b: Square): boolean {
  return touches(a, b) && (a.x === b.x || a.y === b.y || !isSolid(board, a.x, b.y) || !isSolid(board, b.x, a.y));
}

/** DB-GEO-2, DB-GEO-4: whether walls allow a step. Whatever is in the square does not count. */
export function isStep(board: Board, from: Square, to: Square): boolean {
  if (!touches(from, to) || isSolid(board, to.x, to.y)) return false;
  return from.x === to.x || from.y === to.y || !(isSolid(board, from.x, to.y) || isSolid(board, to.x, from.y));
}

function findSteps(board: Board, from: Square): Square[] {
  return COMPASS.map((direction) => step(from, direction)).filter((to) => isStep(board, from, to));
}

/** The steps from each square, as they are asked for. A door that opens or closes makes a new list of doors. */
const knownSteps = cached((_dungeon: Dungeon) =>
  cached((_doors: readonly Door[]) => new Map<number, readonly Square[]>()),
);

/** The squares that walls allow a step to. */
export function stepsFrom(board: Board, from: Square): readonly Square[] {
  const steps = knownSteps(dungeonOf(board))(board.table.doors);
  const key = from.y * LONGEST_SIDE + from.x;
  let found = steps.get(key);
  if (!found) steps.set(key, (found = findSteps(board, from)));
  return found;
}

/** DB-PASS-4 */
export function hasLineOfFlight(board: Board, from: Square, to: Square): boolean {
  return !isSolid(board, to.x, to.y) && lineOfSight(from, to, { solid: ({ x, y }) => isSolid(board, x, y) });
}

export function playerAt({ table }: Board, { x, y }: Square): Player | undefined {
  for (const player of table.players) if (player.at !== null && player.at.x === x && player.at.y === y) return player;
  return undefined;
}

/** DB-CHEST-9: a chest fills its square. The ball and an empty pit do not. */
export function isEmpty(board: Board, square: Square): boolean {
  return !playerAt(board, square) && !itemAt(board.table.chests, square);
}

/** One bit for each of the nine squares at and around a square, by its offset. 0 for any further off. */
function bitAt(dx: number, dy: number): number {
  return dx > 1 || dx < -1 || dy > 1 || dy < -1 ? 0 : 1 << (3 * dy + dx + 4);
}

function filledAround({ table: { players, chests } }: Board, { x, y }: Square): number {
  let filled = 0;
  for (const { at } of players) if (at !== null) filled |= bitAt(at.x - x, at.y - y);
  for (const chest of chests) filled |= bitAt(chest.x - x, chest.y - y);
  return filled & ~bitAt(0, 0);
}

export function emptySteps(board: Board, from: Square): Square[] {
  const filled = filledAround(board, from);
  const steps = stepsFrom(board, from);
  return filled === 0 ? steps.slice() : steps.filter(({ x, y }) => (filled & bitAt(x - from.x, y - from.y)) === 0);
}

export function hasEmptyStep(board: Board, from: Square): boolean {
  const filled = filledAround(board, from);
  return stepsFrom(board, from).some(({ x, y }) => (filled & bitAt(x - from.x, y - from.y)) === 0);
}

/** A pit that everyone knows of. */
export function pitAt({ table }: Board, { x, y }: Square): Trap<TrapKind | null> | undefined {
  for (const trap of table.traps)
    if (trap.x === x && trap.y === y && trap.revealed && trap.kind !== 'blank') return trap;
  return undefined;
}

export function isInPit(board: Board, { at }: Player): boolean {
  return at !== null && pitAt(board, at) !== undefined;
}

/** DB-GEO-7: nobody can be pushed or thrown into a chest or an occupied pit. */
export function isObstructed(board: Board, square: Square): boolean {
  return Boolean(itemAt(board.table.chests, square) ?? (pitAt(board, square) && playerAt(board, square)));
}

/** Every square with one of these marks, row by row. */
export function squaresMarked({ map }: Dungeon, marks: string): Square[] {
  const squares: Square[] = [];
  map.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (marks.includes(row.charAt(x))) squares.push({ x, y });
  });
  return squares;
}

export function isInWest({ map }: Dungeon, { x }: Square): boolean {
  return 2 * x < (map[0]?.length ?? 0);
}

/** DB-SET-2: the team whose half a square is in. */
export function halfOf(board: Board, square: Square): number {
  return isInWest(dungeonOf(board), square) ? board.table.offense : 1 - board.table.offense;
}

/** Whether `team` scores on this square. */
export function isGoalOf(board: Board, team: number, square: Square): boolean {
  return markAt(board, square.x, square.y) === 'E' && halfOf(board, square) !== team;
}
