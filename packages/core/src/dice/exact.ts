import Fraction from 'fraction.js';
import { diceError, type Operator, type Rounding } from './notation';

/** A whole number, or else a fraction written `n/d`. Equal values are identical, so they can key a map. */
export type Exact = number | string;

export function exactOf(fraction: Fraction): Exact {
  const whole = fraction.d === 1n && fraction.n <= Number.MAX_SAFE_INTEGER;
  return whole ? Number(fraction.s * fraction.n) : fraction.toFraction();
}

export function numberOf(value: Exact): number {
  return typeof value === 'number' ? value : new Fraction(value).valueOf();
}

const METHODS = { '+': 'add', '-': 'sub', '*': 'mul', '/': 'div' } as const;

/** Never rounds, so `floor(1/49*49)` is 1. */
export function calculate(operator: Operator, a: Exact, b: Exact, column: number): Exact {
  if (operator === '/' && b === 0) throw diceError('divisionByZero', 'This divides by zero', column);
  if (typeof a === 'number' && typeof b === 'number' && (operator !== '/' || a % b === 0)) {
    const result = operator === '+' ? a + b : operator === '-' ? a - b : operator === '*' ? a * b : a / b;
    // Adding 0 turns -0 into 0.
    if (Number.isSafeInteger(result)) return result + 0;
  }
  return exactOf(new Fraction(a)[METHODS[operator]](b));
}

/** `round` takes halves up, toward the larger number. */
export function rounded(how: Rounding, value: Exact): Exact {
  if (typeof value === 'number') return value;
  const fraction = new Fraction(value);
  return exactOf(how === 'ceil' ? fraction.ceil() : fraction.add(how === 'round' ? '1/2' : 0).floor());
}
