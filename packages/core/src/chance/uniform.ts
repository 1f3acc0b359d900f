import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { type Chance, checkSides, totalWeight } from './chance';

type RandomGenerator = Parameters<typeof uniformInt>[0];

const FINE_STEPS = 2 ** 48;

/** A fair {@link Chance} over any source of random 32-bit words. */
export function chanceFrom(words: Pick<RandomGenerator, 'next'>): Chance {
  const generator = words as RandomGenerator;
  return {
    die(sides, label) {
      checkSides(sides, label);
      return uniformInt(generator, 1, sides);
    },
    pick<T>(options: readonly T[], weights: readonly number[], label: string): T {
      const total = totalWeight(options, weights, label);
      let left = weights.every(Number.isInteger)
        ? uniformInt(generator, 0, total - 1)
        : (uniformInt(generator, 0, FINE_STEPS - 1) / FINE_STEPS) * total;
      let index = 0;
      while (index < options.length - 1 && (left -= weights[index] as number) >= 0) index++;
      return options[index] as T;
    },
  };
}
