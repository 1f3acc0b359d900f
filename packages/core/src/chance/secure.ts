import type { Chance } from './chance';
import { toHex } from './hash';
import { chanceFrom } from './uniform';

/** A {@link Chance} that nobody can predict, from the platform's Web Crypto. */
export function secure(): Chance {
  const words = new Int32Array(64);
  let left = 0;
  return chanceFrom({
    next() {
      if (left === 0) left = crypto.getRandomValues(words).length;
      return words[--left] as number;
    },
  });
}

/** A 128-bit seed. Servers need one: an opening hand gives a small seed away. */
export function randomSeed(): string {
  return toHex(crypto.getRandomValues(new Int32Array(4)));
}
