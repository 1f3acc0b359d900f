import { must } from '@houserules/core';
import { sameSquare, type Square } from '@houserules/core/board';
import { isGoalOf, itemAt, pitAt, playerAt, stepsFrom } from '../dungeon/geometry';
import { freshAction } from '../rules/action';
import { LONGEST_SIDE } from '../rules/fields';
import { squaresLeft } from '../rules/movement';
import { holdsBall, whereIs } from '../rules/players';
import { trapsSeenBy } from '../rules/secrets';
import { readyPlayers } from '../rules/turn';
import type { Player, Seen } from '../state';
import type { BowlReader } from '../types';
import { type Arithmetic, clear, FLOATS, footing, type Hurdle, hurdle, hurdlesOf, type Prospects } from './forecast';

/** How a player sets out: in the action under way, or else in a Move declared now. */
export interface Outset {
  known: BowlReader;
  player: Player;
  /** The squares that he can move, and how many of them need no GFI. */
  squares: number;
  movement: number;
  /** His roll to stand up, if he needs one. */
  hurdles: Hurdle[];
  traps: Seen['traps'];
}

export function outsetOf(known: BowlReader, given: Player): Outset {
  const { action } = known.table;
  const player: Player = given.status === 'prone' ? { ...given, status: 'standing' } : given;
  const pace = known.value('movement', { player });
  const outset = {
    known,
    player,
    squares: 0,
    movement: 0,
    hurdles: [] as Hurdle[],
    traps: trapsSeenBy(known.table, player.team),
  };
  const acting = action?.player === player.id;
  if (acting ? action.over : !readyPlayers(known).includes(given)) return outset;
  const activity = acting ? { ...action } : freshAction(player, 'move');
  if (given.status === 'prone') {
    const cost = known.value('standUpCost', { player: given });
    activity.spent += Math.min(cost, pace);
    const test = known.value('test', { kind: 'standUp', rule: 'BB-MOVE-4', player: given, target: 4 });
    if (cost > pace) outset.hurdles.push(hurdle(known, given, test));
  }
  return { ...outset, squares: squaresLeft(known, player, activity), movement: Math.max(0, pace - activity.spent) };
}

/** A path so far, and the chance of having come through it. */
export interface Trail<N> {
  path: readonly Square[];
  prospects: Prospects<N>;
  hurdles: readonly Hurdle[];
}

export function startOf<N>(arithmetic: Arithmetic<N>, { hurdles }: Outset): Trail<N> {
  const certain: Prospects<N> = [{ spent: [], chance: arithmetic.one }];
  return { path: [], hurdles, prospects: hurdles.reduce((before, one) => clear(arithmetic, before, one), certain) };
}

function hasFetched({ known }: Outset, path: readonly Square[]): boolean {
  const { ball } = known.table;
  return ball.state === 'loose' && itemAt(path, ball.at) !== undefined;
}

export function mustDodgeFrom({ known, player }: Outset, { path }: Trail<unknown>): boolean {
  return known.value('mustDodge', { player, from: path.at(-1) ?? whereIs(player) });
}

export function extend<N>(
  arithmetic: Arithmetic<N>,
  outset: Outset,
  trail: Trail<N>,
  to: Square,
  dodging: boolean,
): Trail<N> {
  const { known, player, movement, traps } = outset;
  const from = trail.path.at(-1) ?? whereIs(player);
  const path = [...trail.path, to];
  const goingForIt = path.length > movement;
  const hurdles = hurdlesOf(known, player, {
    from,
    to,
    goingForIt,
    dodging,
    ballLoose: !hasFetched(outset, trail.path),
  });
  const safe = footing(known, player, traps, path);
  let prospects = hurdles.reduce((before, one) => clear(arithmetic, before, one), trail.prospects);
  if (safe[0] !== safe[1])
    prospects = prospects.map(({ spent, chance }) => ({ spent, chance: arithmetic.times(chance, safe) }));
  return { path, prospects, hurdles: hurdles.length > 0 ? [...trail.hurdles, ...hurdles] : trail.hurdles };
}

/** A trail in a search. `clean` is the chance of coming through with nothing spent. */
export interface Candidate extends Trail<number> {
  to: Square;
  chance: number;
  clean: number;
}

function candidate({ path, prospects, hurdles }: Trail<number>, to: Square): Candidate {
  const chance = prospects.reduce((sum, one) => sum + one.chance, 0);
  return {
    path,
    prospects,
    hurdles,
    to,
    chance,
    clean: prospects.find(({ spent }) => spent.length === 0)?.chance ?? 0,
  };
}

function isDeadEnd(outset: Outset, { path, to, chance }: Candidate): boolean {
  const { known, player } = outset;
  if (path.length === 0) return false;
  if (chance === 0 || pitAt(known, to) || itemAt(known.table.pads, to)) return true;
  return isGoalOf(known, player.team, to) && (holdsBall(known, player) || hasFetched(outset, path));
}

const EPSILON = 1e-12;

/**
 * The safest path to each square that he can reach, and the shortest among equals. It goes a square at a time, and
 * drops a path only if one as short is as likely to get there, both with re-rolls and without.
 */
export function safestRoutes(outset: Outset): Candidate[] {
  const { known, player, squares } = outset;
  if (squares === 0) return [];
  const start = candidate(startOf(FLOATS, outset), whereIs(player));
  const keyOf = ({ x, y }: Square): number => y * LONGEST_SIDE + x;
  const found = new Map([[keyOf(start.to), [start]]]);
  const beats = (a: Candidate, b: Candidate): boolean => a.chance >= b.chance - EPSILON && a.clean >= b.clean - EPSILON;
  for (let frontier = [start], length = 0; length < squares; length++) {
    const next: Candidate[] = [];
    for (const trail of frontier.filter((one) => !isDeadEnd(outset, one))) {
      const dodging = mustDodgeFrom(outset, trail);
      for (const to of stepsFrom(known, trail.to)) {
        const rivals = found.get(keyOf(to)) ?? [];
        // A step never improves a chance, so most are dropped before their rolls are worked out.
        if (rivals.some((rival) => beats(rival, trail)) || playerAt(known, to) || itemAt(known.table.chests, to))
          continue;
        const longer = candidate(extend(FLOATS, outset, trail, to, dodging), to);
        if (rivals.some((rival) => beats(rival, longer))) continue;
        found.set(keyOf(to), [...rivals, longer]);
        next.push(longer);
      }
    }
    frontier = next;
  }
  return [...found.values()]
    .map((trails) => must(trails.reduce((best, one) => (one.chance > best.chance + EPSILON ? one : best))))
    .filter(({ to }) => !sameSquare(to, start.to));
}
