import Fraction from 'fraction.js';
import { RuleError } from '../errors';
import type { Odds, Rational } from '../odds/tally';
import { calculate, type Exact, numberOf, rounded } from './exact';
import { countOf, facesOf } from './faces';
import type { Dice, DiceOptions, Expression } from './notation';
import { parsed } from './parse';
import { PoolOdds } from './pool-odds';
import { bitsIn, certain, Mixer, type Spread } from './spread';

export interface DistributionOptions extends DiceOptions {
  /** How many extra dice one exploding die is followed for. 10 unless given. */
  depth?: number;
}

export interface Distribution {
  /** By value, lowest first. */
  outcomes: Odds<number>;
  /** Of the rolls that were not cut off. */
  mean: Rational;
  /** The chance of an explosion that goes past the depth. It and the outcomes add up to 1. */
  cutOff: Rational;
}

const FRACTION_EFFORT = 20;

export function distributionOf({ weights, scale }: Spread<Exact>, mixer: Mixer): Distribution {
  // Reducing each fraction is the slow part.
  mixer.spend(weights.size * (FRACTION_EFFORT + bitsIn(scale) / 2), bitsIn(scale));
  let mass = 0n;
  let sum = new Fraction(0);
  const outcomes: Odds<number> = [];
  for (const [value, weight] of weights) {
    mass += weight;
    sum = sum.add(new Fraction(value).mul(weight));
    outcomes.push({ value: numberOf(value), probability: new Fraction(weight, scale) });
  }
  if (mass === 0n) throw new RuleError('diceLimit', 'Every roll goes past the depth. Raise it.');
  return {
    outcomes: outcomes.sort((a, b) => a.value - b.value),
    mean: sum.div(mass),
    cutOff: new Fraction(scale - mass, scale),
  };
}

/** The exact chance of each total, without listing the rolls one by one. */
export function distribution(dice: string | Dice, options: DistributionOptions = {}): Distribution {
  const { depth = 10 } = options;
  if (!Number.isInteger(depth) || depth < 0 || depth > 1000) {
    throw new RuleError('badDepth', `The depth must be a whole number from 0 to 1000, not ${depth}.`);
  }
  const mixer = new Mixer();
  const spreadOf = (node: Expression): Spread<Exact> => {
    if (node.kind === 'number') return certain(node.value);
    if (node.kind === 'rounding') return mixer.chain(spreadOf(node.of), (value) => certain(rounded(node.how, value)));
    if (node.kind === 'operation') {
      const [left, right] = [spreadOf(node.left), spreadOf(node.right)];
      const whole =
        node.operator !== '/' &&
        [...left.weights.keys(), ...right.weights.keys()].every((value) => typeof value === 'number');
      return mixer.join(
        left,
        right,
        (a, b) => calculate(node.operator, a, b, node.column),
        whole ? 3 : FRACTION_EFFORT,
      );
    }
    const counts = spreadOf(node.count);
    return mixer.chain(typeof node.sides === 'string' ? certain(1) : spreadOf(node.sides), (sides) => {
      const pool = new PoolOdds(mixer, node, facesOf(node, sides), depth);
      return mixer.chain<Exact, Exact>(counts, (count) => pool.total(countOf(node, count)));
    });
  };
  return distributionOf(spreadOf(parsed(dice, options).expression), mixer);
}
