import { expect, test } from 'vitest';
import { randomSeed, scripted, secure, seeded, someOf } from '../index';
import { failure } from '../testing/auction';

/** Pearson's statistic for counts that should all be equal. */
function chiSquared(values, kinds) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const expected = values.length / kinds;
  return [...counts.values()].reduce(
    (sum, count) => sum + (count - expected) ** 2 / expected,
    (kinds - counts.size) * expected,
  );
}

const rolls = (chance, count) => Array.from({ length: count }, () => chance.die(6, 'test'));

test('a seed repeats, and neighbouring seeds are unrelated', () => {
  expect(rolls(seeded(42), 20)).toEqual(rolls(seeded('42'), 20));
  const first = Array.from({ length: 3601 }, (_, seed) => seeded(seed).die(6, 'test'));
  // With 35 degrees of freedom, a fair source passes 66.6 once in a thousand.
  expect(
    chiSquared(
      first.slice(1).map((roll, index) => `${first[index]}${roll}`),
      36,
    ),
  ).toBeLessThan(66.6);
});

test.each([[[1, 0, 3]], [[0.25, 0, 0.75]]])('a pick follows the weights %j', (weights) => {
  const chance = seeded(1);
  const picks = Array.from({ length: 4000 }, () => chance.pick(['a', 'b', 'c'], weights, 'test'));
  expect(picks).not.toContain('b');
  expect(picks.filter((pick) => pick === 'a').length / 4000).toBeCloseTo(0.25, 1);
});

test('secure dice and seeds do not repeat', () => {
  expect(new Set(rolls(secure(), 600))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect(randomSeed()).toMatch(/^[0-9a-f]{32}$/);
  expect(randomSeed()).not.toBe(randomSeed());
});

test('a script gives its values, and objects to impossible ones', () => {
  const chance = scripted([3, { card: 1 }, 'b', 9]);
  expect([chance.die(6, 'a'), chance.pick([{ card: 1 }], [1], 'b')]).toEqual([3, { card: 1 }]);
  expect(() => chance.pick(['a', 'b'], [1, 0], 'draw')).toThrow(failure('impossibleRoll', /"draw"/));
  expect(chance.left()).toEqual([9]);
  expect(() => scripted([]).die(6, 'dodge')).toThrow(failure('outOfRolls', /"dodge"/));
});

test('senseless questions and seeds are errors', () => {
  expect(() => seeded(1).die(0, 'a')).toThrow(failure('badQuestion'));
  expect(() => seeded(1).pick(['a'], [0], 'a')).toThrow(failure('badQuestion'));
  expect(() => seeded(undefined)).toThrow(failure('badSeed'));
});

test('someOf takes each item at most once, and every order can come up', () => {
  const chance = seeded('some');
  const taken = Array.from({ length: 200 }, () => someOf([...'abc'], 2, chance).join(''));
  expect([...new Set(taken)].sort()).toEqual(['ab', 'ac', 'ba', 'bc', 'ca', 'cb']);
  expect(someOf([...'abc'], 9, chance).sort()).toEqual([...'abc']);
});
