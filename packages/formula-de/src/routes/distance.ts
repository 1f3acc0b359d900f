import type { Modifier, Move } from '../state';

type Throw = Pick<Move, 'rolls' | 'modifiers'>;

/** A distance that the dice allow, and the amount of each modifier that gives it. */
export interface Distance {
  spaces: number;
  take: number[];
}

/** Every modifier to a throw, in the order of an action's `take`. */
export function modifiersOf({ rolls, modifiers }: Throw): Modifier[] {
  const all: Modifier[] = [];
  for (const roll of rolls) all.push(...roll.modifiers);
  all.push(...modifiers);
  return all;
}

/** FD-PERF-2, FD-TYRE-2: neither a roll nor the whole move goes below 1. */
export function scoreThrow(
  { rolls, modifiers }: Throw,
  take: readonly number[] = [],
): { scores: number[]; spaces: number } {
  let used = 0;
  const modified = (start: number, list: readonly Modifier[]): number =>
    Math.max(
      1,
      list.reduce((total, { least }) => total + (take[used++] ?? least), start),
    );
  const scores = rolls.map((roll) => modified(roll.face, roll.modifiers));
  return {
    scores,
    spaces: modified(
      scores.reduce((sum, score) => sum + score, 0),
      modifiers,
    ),
  };
}

/** Shortest first. Each distance leans on the last modifiers first, as those do not strain the engine. */
export function distancesOf(thrown: Throw): Distance[] {
  let takes: number[][] = [[]];
  for (const { least, most } of modifiersOf(thrown)) {
    const longer: number[][] = [];
    for (const take of takes) for (let amount = least; amount <= most; amount++) longer.push([...take, amount]);
    takes = longer;
  }
  const distances: Distance[] = [];
  for (const take of takes) {
    const { spaces } = scoreThrow(thrown, take);
    if (!distances.some((other) => other.spaces === spaces)) distances.push({ spaces, take });
  }
  return distances.sort((a, b) => a.spaces - b.spaces);
}

/** The distance of the present leg, if no dice and modifiers decide it. */
export function setDistance({ left, legs }: Move): number | undefined {
  return left ?? legs.at(-1)?.spaces;
}

/** The distances open to the mover. */
export function distancesFor(move: Move): Distance[] {
  const spaces = setDistance(move);
  return spaces === undefined ? distancesOf(move) : [{ spaces, take: [] }];
}
