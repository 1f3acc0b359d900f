import { RuleError } from '../errors';

/** The source of every random result. It is the one argument that a function may advance. */
export interface Chance {
  /** A whole number from 1 to `sides`. */
  die(sides: number, label: string): number;
  /** One of `options`, each as likely as its weight. A weight may be 0. */
  pick<T>(options: readonly T[], weights: readonly number[], label: string): T;
}

/** A question put to a {@link Chance}, as data. Options that cannot come up are left out. */
export type Question =
  | { type: 'die'; label: string; sides: number }
  | { type: 'pick'; label: string; options: unknown[]; weights: number[] };

export function pickQuestion(options: readonly unknown[], weights: readonly number[], label: string): Question {
  const possible = (_: unknown, index: number): boolean => (weights[index] ?? 0) > 0;
  return { type: 'pick', label, options: options.filter(possible), weights: weights.filter(possible) };
}

/** One of `options`, all equally likely. */
export function pickOne<T>(chance: Chance, options: readonly T[], label: string): T {
  return chance.pick(options, new Array<number>(options.length).fill(1), label);
}

/** One of `items` at random, or `undefined` if there is none. It is quick, for an action's `sample`; rules use {@link pickOne}. */
export function anyOf<T>(items: readonly T[], chance: Chance): T | undefined {
  return items.length > 1 ? items[chance.die(items.length, 'randomAction') - 1] : items[0];
}

/** Like {@link anyOf}, for `count` of the items, or all that there are, in a random order. */
export function someOf<T>(items: readonly T[], count: number, chance: Chance): T[] {
  const pool = items.slice();
  const taken: T[] = [];
  for (let left = pool.length; left > 0 && taken.length < count; left--) {
    const index = chance.die(left, 'randomAction') - 1;
    taken.push(pool[index] as T);
    pool[index] = pool[left - 1] as T;
  }
  return taken;
}

export function checkSides(sides: number, label: string): void {
  if (!Number.isSafeInteger(sides) || sides < 1) {
    throw new RuleError('badQuestion', `The die "${label}" needs 1 or more sides, not ${sides}.`);
  }
}

/** Throws unless the weights are sound. */
export function totalWeight(options: readonly unknown[], weights: readonly number[], label: string): number {
  let total = 0;
  for (let index = 0; index < weights.length; index++) {
    const weight = weights[index] as number;
    total += weight >= 0 ? weight : NaN;
  }
  if (!(total > 0 && total < Infinity) || weights.length !== options.length) {
    throw new RuleError('badQuestion', `The pick "${label}" needs a weight of 0 or more for each option, not all 0.`);
  }
  return total;
}
