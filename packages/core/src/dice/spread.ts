import { RuleError } from '../errors';

/**
 * Each value's chance is its weight over `scale`. Whole weights over one scale keep the slow reducing of fractions
 * for the very end. The weights add up to less than the scale when explosions were cut off.
 */
export interface Spread<Value> {
  weights: Map<Value, bigint>;
  scale: bigint;
}

const MOST_WORK = 30_000_000;
/** A step costs about one more unit of work for each this many bits in its weights. */
const BITS_A_UNIT = 1000;

export function certain<Value>(value: Value): Spread<Value> {
  return { weights: new Map([[value, 1n]]), scale: 1n };
}

export function addWeight<Value>(weights: Map<Value, bigint>, value: Value, weight: bigint): void {
  weights.set(value, (weights.get(value) ?? 0n) + weight);
}

export function evenly<Value>(values: readonly Value[]): Spread<Value> {
  const weights = new Map<Value, bigint>();
  for (const value of values) addWeight(weights, value, 1n);
  return { weights, scale: BigInt(values.length) };
}

export function bitsIn(number: bigint): number {
  return number.toString(16).length * 4;
}

export function lcm(a: bigint, b: bigint): bigint {
  let [x, y] = [a, b];
  while (y !== 0n) [x, y] = [y, x % y];
  return (a / x) * b;
}

/** Combines spreads, and refuses once that has taken, or is about to take, too much work. */
export class Mixer {
  private work = 0;

  /** Throws unless this many more steps, on weights of this many bits, are within the limit. */
  foresee(steps: number, bits = 0): number {
    const work = this.work + steps * (1 + bits / BITS_A_UNIT);
    if (work <= MOST_WORK) return work;
    const message = `Exact odds for this are over the limit of ${MOST_WORK} steps. Use fewer dice or sides, or less depth.`;
    throw new RuleError('diceLimit', message, { details: { limit: MOST_WORK } });
  }

  spend(steps: number, bits = 0): void {
    this.work = this.foresee(steps, bits);
  }

  /** Two independent results, joined. `effort` is how many plain steps one join is worth. */
  join<A, B, C>(a: Spread<A>, b: Spread<B>, both: (a: A, b: B) => C, effort = 1): Spread<C> {
    const scale = a.scale * b.scale;
    this.spend(a.weights.size * b.weights.size * effort, bitsIn(scale));
    const weights = new Map<C, bigint>();
    for (const [left, leftWeight] of a.weights) {
      for (const [right, rightWeight] of b.weights) addWeight(weights, both(left, right), leftWeight * rightWeight);
    }
    return { weights, scale };
  }

  sum(a: Spread<number>, b: Spread<number>): Spread<number> {
    return this.join(a, b, (left, right) => left + right);
  }

  /** One result, and then another that depends on it. */
  chain<A, B>(first: Spread<A>, next: (value: A) => Spread<B>): Spread<B> {
    const parts = Array.from(first.weights, ([value, weight]) => {
      const part = next(value);
      this.spend(part.weights.size + 10);
      return { weight, part };
    });
    const common = parts.reduce((scale, { part }) => lcm(scale, part.scale), 1n);
    const weights = new Map<B, bigint>();
    for (const { weight, part } of parts) {
      const factor = weight * (common / part.scale);
      for (const [value, inner] of part.weights) addWeight(weights, value, factor * inner);
    }
    return { weights, scale: first.scale * common };
  }
}
