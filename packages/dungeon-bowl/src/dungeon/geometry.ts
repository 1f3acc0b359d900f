import { cached, must } from '@houserules/core';
import { COMPASS, lineOfSight, type Square, step } from '@houserules/core/board';
import { LONGEST_SIDE } from '../rules/fields';
import type { Match, Door, Dungeon, Player, Trap, TrapKind } from '../state';

export function dungeonOf({ fixed, table }: Match): Dungeon {
  return must(fixed.dungeons[table.layout], 'a dungeon');
}

/** The map's mark for a square. Off the map is rock. */
export function markAt(match: Match, x: number, y: number): string {
  const { map } = dungeonOf(match);
  return x < 0 || y < 0 ? '#' : (map[y]?.[x] ?? '#');
}

export function itemAt<Item extends Square>(items: readonly Item[], { x, y }: Square): Item | undefined {
  for (const item of items) if (item.x === x && item.y === y) return item;
  return undefined;
}

export function doorAt({ table }: Match, square: Square): Door | undefined {
  return itemAt(table.doors, square);
}

/** DB-GEO-1, DB-DOOR-3 */
export function isSolid(match: Match, x: number, y: number): boolean {
  const mark = markAt(match, x, y);
  return mark === '#' || (mark === '+' && doorAt(match, { x, y })?.open === false);
}

/** Whether two squares share a side or a corner, walls aside. */
function touches(a: Square, b: Square): boolean {
  const x = a.x - b.x;
  if (x > 1 || x < -1) return false;
  const y = a.y - b.y;
  return y <= 1 && y >= -1 && (x !== 0 || y !== 0);
}

/** DB-GEO-2, DB-GEO-3: a half-divided diagonal is still adjacent. Neither square may be solid. */
export function isAdjacent(match: Match, a: Square, b: Square): boolean {
  return touches(a, b) && (a.x === b.x || a.y === b.y || !isSolid(match, a.x, b.y) || !isSolid(match, b.x, a.y));
}

/** DB-GEO-2, DB-GEO-4: whether walls allow a step. Whatever is in the square does not count. */
export function isStep(match: Match, from: Square, to: Square): boolean {
  if (!touches(from, to) || isSolid(match, to.x, to.y)) return false;
  return from.x === to.x || from.y === to.y || !(isSolid(match, from.x, to.y) || isSolid(match, to.x, from.y));
}

function findSteps(match: Match, from: Square): Square[] {
  return COMPASS.map((direction) => step(from, direction)).filter((to) => isStep(match, from, to));
}

/** The steps from each square, as they are asked for. A door that opens or closes makes a new list of doors. */
const knownSteps = cached((_dungeon: Dungeon) =>
  cached((_doors: readonly Door[]) => new Map<number, readonly Square[]>()),
);

/** The squares that walls allow a step to. */
export function stepsFrom(match: Match, from: Square): readonly Square[] {
  const steps = knownSteps(dungeonOf(match))(match.table.doors);
  const key = from.y * LONGEST_SIDE + from.x;
  let found = steps.get(key);
  if (!found) steps.set(key, (found = findSteps(match, from)));
  return found;
}

/** DB-PASS-4 */
export function hasLineOfFlight(match: Match, from: Square, to: Square): boolean {
  return !isSolid(match, to.x, to.y) && lineOfSight(from, to, { solid: ({ x, y }) => isSolid(match, x, y) });
}

export function playerAt({ table }: Match, { x, y }: Square): Player | undefined {
  for (const player of table.players) if (player.at !== null && player.at.x === x && player.at.y === y) return player;
  return undefined;
}

/** DB-CHEST-9: a chest fills its square. The ball and an empty pit do not. */
export function isEmpty(match: Match, square: Square): boolean {
  return !playerAt(match, square) && !itemAt(match.table.chests, square);
}

/** One bit for each of the nine squares at and around a square, by its offset. 0 for any further off. */
function bitAt(dx: number, dy: number): number {
  return dx > 1 || dx < -1 || dy > 1 || dy < -1 ? 0 : 1 << (3 * dy + dx + 4);
}

function filledAround({ table: { players, chests } }: Match, { x, y }: Square): number {
  let filled = 0;
  for (const { at } of players) if (at !== null) filled |= bitAt(at.x - x, at.y - y);
  for (const chest of chests) filled |= bitAt(chest.x - x, chest.y - y);
  return filled & ~bitAt(0, 0);
}

export function emptySteps(match: Match, from: Square): Square[] {
  const filled = filledAround(match, from);
  const steps = stepsFrom(match, from);
  return filled === 0 ? steps.slice() : steps.filter(({ x, y }) => (filled & bitAt(x - from.x, y - from.y)) === 0);
}

export function hasEmptyStep(match: Match, from: Square): boolean {
  const filled = filledAround(match, from);
  return stepsFrom(match, from).some(({ x, y }) => (filled & bitAt(x - from.x, y - from.y)) === 0);
}

/** A pit that everyone knows of. */
export function pitAt({ table }: Match, { x, y }: Square): Trap<TrapKind | null> | undefined {
  for (const trap of table.traps)
    if (trap.x === x && trap.y === y && trap.revealed && trap.kind !== 'blank') return trap;
  return undefined;
}

export function isInPit(match: Match, { at }: Player): boolean {
  return at !== null && pitAt(match, at) !== undefined;
}

/** DB-GEO-7: nobody can be pushed or thrown into a chest or an occupied pit. */
export function isObstructed(match: Match, square: Square): boolean {
  return Boolean(itemAt(match.table.chests, square) ?? (pitAt(match, square) && playerAt(match, square)));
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
export function halfOf(match: Match, square: Square): number {
  return isInWest(dungeonOf(match), square) ? match.table.offense : 1 - match.table.offense;
}

/** Whether `team` scores on this square. */
export function isGoalOf(match: Match, team: number, square: Square): boolean {
  return markAt(match, square.x, square.y) === 'E' && halfOf(match, square) !== team;
}
