import Fraction from 'fraction.js';
import type { Chance } from '../chance/chance';
import { RuleError } from '../errors';
import type { Odds } from '../odds/tally';
import { type Distribution, distributionOf } from './distribution';
import { calculate, type Exact, exactOf } from './exact';
import { certain, evenly, Mixer } from './spread';

function checkFaces(faces: readonly unknown[]): void {
  if (!Array.isArray(faces) || faces.length === 0)
    throw new RuleError('badDie', 'A die needs a list of one or more faces.');
}

/** Rolls a die with any faces. List a face as often as it is printed. `chance` is asked for its place, from 1. */
export function rollFace<Face>(faces: readonly Face[], chance: Chance, label = 'face'): Face {
  checkFaces(faces);
  return faces[chance.die(faces.length, label) - 1] as Face;
}

/** The exact chance of each different face, in the order listed. */
export function faceOdds<Face>(faces: readonly Face[]): Odds<Face> {
  checkFaces(faces);
  const { weights, scale } = evenly(faces);
  return Array.from(weights, ([value, weight]) => ({ value, probability: new Fraction(weight, scale) }));
}

/** The distribution of the sum of dice with any numbers on their faces. */
export function sumOfFaces(...dice: (readonly number[])[]): Distribution {
  const mixer = new Mixer();
  const total = dice.reduce((sum, faces) => {
    checkFaces(faces);
    if (!faces.every(Number.isFinite)) throw new RuleError('badDie', 'Only faces that are numbers can be added up.');
    return mixer.join(sum, evenly(faces.map((face) => exactOf(new Fraction(face)))), (a, b) => calculate('+', a, b, 1));
  }, certain<Exact>(0));
  return distributionOf(total, mixer);
}
