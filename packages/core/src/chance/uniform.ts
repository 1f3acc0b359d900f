import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { type Chance, checkSides, totalWeight } from './chance';

/** A source of random 32-bit words. */
export interface Words {
  next(): number;
}

type RandomGenerator = Parameters<typeof uniformInt>[0];

const FINE_STEPS = 2 ** 32;

export function dieFrom(words: Words, sides: number, label: string): number {
  checkSides(sides, label);
  return uniformInt(words as RandomGenerator, 1, sides);
}

export function pickFrom<T>(words: Words, options: readonly T[], weights: readonly number[], label: string): T {
  const total = totalWeight(options, weights, label);
  let whole = true;
  for (let index = 0; whole && index < weights.length; index++) whole = Number.isInteger(weights[index]);
  const steps = whole ? total : FINE_STEPS;
  let left = (dieFrom(words, steps, label) - 1) * (total / steps);
  let index = 0;
  while (index < options.length - 1 && (left -= weights[index] as number) >= 0) index++;
  return options[index] as T;
}

export function chanceFrom(words: Words): Chance {
  return {
    die: (sides, label) => dieFrom(words, sides, label),
    pick: (options, weights, label) => pickFrom(words, options, weights, label),
  };
}
