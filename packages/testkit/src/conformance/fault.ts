import { type Chance, pickOne } from '@houserules/core';

/** One broken promise. */
export class Fault extends Error {
  constructor(
    readonly check: string,
    message: string,
  ) {
    super(message);
  }
}

export function ensure(holds: unknown, check: string, message: string): asserts holds {
  if (!holds) throw new Fault(check, message);
}

function isPlain(value: object): boolean {
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}

/** Where two values first differ. A missing field equals an undefined one. */
function difference(a: unknown, b: unknown): string | undefined {
  if (a === b) return undefined;
  const comparable = typeof a === 'object' && typeof b === 'object' && a && b && isPlain(a) && isPlain(b);
  if (
    !comparable ||
    Array.isArray(a) !== Array.isArray(b) ||
    (Array.isArray(a) && a.length !== (b as unknown[]).length)
  ) {
    const show = (value: unknown): string =>
      (typeof value === 'object' ? JSON.stringify(value) : String(value)).slice(0, 300);
    return `: ${show(a)} against ${show(b)}`;
  }
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in left) {
    const found = difference(left[key], right[key]);
    if (found) return `.${key}${found}`;
  }
  for (const key in right) if (!(key in left) && right[key] !== undefined) return `.${key} is only on one side`;
  return undefined;
}

export function ensureSame(a: unknown, b: unknown, check: string, message: string): void {
  const found = difference(a, b);
  if (found) throw new Fault(check, `${message} The first difference is at value${found}`);
}

/** Freezes in place, so that any later change throws. */
export function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function firstOf<T>(items: Iterable<T>, count: number): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) >= count) break;
  return first;
}

export function oneOf<T>(items: readonly T[], chance: Chance): T {
  return pickOne(chance, items, 'conformance');
}
