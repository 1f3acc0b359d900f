import { expect, test } from 'vitest';
import { type Driver, type Race, race } from './race';

/** A test that a position ends as the rules say: a text for `ends`, or any part of what `race` reports. */
export function ruling(title: string, robots: (string | Driver)[], spec: Race, expected: string | object) {
  test(title, () =>
    expect(race(robots, spec)).toMatchObject(typeof expected === 'string' ? { ends: expected } : expected),
  );
}

/** The same position, without a house rule and with it. */
export function contrast(
  title: string,
  plugin: NonNullable<Race['plugins']>[number],
  robots: (string | Driver)[],
  spec: Race,
  without: string | object,
  withIt: string | object,
) {
  ruling(`${title} (without it)`, robots, spec, without);
  ruling(title, robots, { ...spec, plugins: [...(spec.plugins ?? []), plugin] }, withIt);
}
