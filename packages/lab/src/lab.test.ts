import { describe, expect, test } from 'vitest';
import { compare, isFlagged, merge, randomBot, simulate } from './index';
import { estimate, addMoments, momentsOf } from './moments';
import { htmlReport } from './report/html';
import { diceRace, houseRules } from './testing/dice-race';

const run = (options) => compare({ a: diceRace, players: randomBot, seats: 3, games: 60, ...options });
const metric = ({ metrics }, name) => metrics.find((one) => one.name === name);

describe('intervals', () => {
  test('are the paired t interval', () => {
    // Differences 1, 2, 3, 4, 10: mean 4, standard error √2.5, and t is 2.776 for four degrees of freedom.
    const pairs = [
      [5, 6],
      [1, 3],
      [0, 3],
      [7, 11],
      [2, 12],
    ];
    const { difference, low, high } = estimate(pairs.map(([a, b]) => momentsOf(a, b)).reduce(addMoments), 5);
    expect([difference, low, high]).toEqual([
      4,
      expect.closeTo(4 - 2.776 * Math.sqrt(2.5)),
      expect.closeTo(4 + 2.776 * Math.sqrt(2.5)),
    ]);
  });

  test('flag about 1 difference in 20 when a game is compared with itself', () => {
    const differences = Array.from({ length: 60 }, (_, seed) =>
      run({ seed }).metrics.filter(({ low, high }) => low < high),
    ).flat();
    const flagged = differences.filter(isFlagged).length / differences.length;
    expect(differences.length).toBeGreaterThan(500);
    expect(flagged).toBeGreaterThan(0.02);
    expect(flagged).toBeLessThan(0.08);
  });

  test('catch a plugin that favours one seat', () => {
    expect(metric(run({ b: diceRace.with(houseRules.tailwind()) }), 'win rate, seat 2').low).toBeGreaterThan(0.2);
  });
});

test('paired sides play the same seeds', () => {
  expect(run({ b: diceRace }).metrics.every(({ low, high }) => low === 0 && high === 0)).toBe(true);
});

test('the metrics of a known game', () => {
  // All walk: the first seat leads after each of its turns, is caught after the others', and wins on action 19.
  const walker = (_game, { seat }) => ({ seat, type: 'walk' });
  const metrics = { last: ({ state }) => state.table.at[2], never: () => undefined };
  const result = simulate(diceRace, { players: walker, seats: 3, games: 2, metrics });
  expect(Object.fromEntries(result.metrics.map(({ name, mean }) => [name, mean]))).toMatchObject({
    ...{
      'win rate, seat 1': 1,
      'win rate, seat 2': 0,
      'game length': 19,
      'lead changes': 0,
      'half-way leader wins': 1,
    },
    ...{ 'final lead': 3, 'rule WALK': 19, last: 18 },
  });
  expect(metric(result, 'never')).toBeUndefined();
});

test('players rotate through the seats', () => {
  const walker = (_game, { seat }) => ({ seat, type: 'walk' });
  expect(metric(simulate(diceRace, { players: [walker, walker], games: 10 }), 'win rate, player 2').mean).toBe(0.5);
});

test('unfinished games are counted, never dropped', () => {
  const result = run({ b: diceRace.with(houseRules.headwind()), limit: 40 });
  expect([result.games, result.unfinished, metric(result, 'game length').b]).toEqual([60, { a: 0, b: 60 }, 40]);
});

test('a plugin that throws is reported with the seed that repeats it', () => {
  const b = diceRace.with(houseRules.brittle());
  const { failures, failed, games } = run({ b });
  expect([failed + games, failures[0].message]).toEqual([60, expect.stringContaining('"brittle"')]);
  expect(run({ b, from: failures[0].game, games: 1 }).failures).toEqual([failures[0]]);
});

test('merged shards equal one run, and shards that do not fit are refused', () => {
  const metrics = { third: ({ state }) => state.table.at[0] / 3 };
  const shard = (from, games, more) => JSON.parse(JSON.stringify(run({ from, games, metrics, ...more })));
  expect(merge(shard(45, 15), shard(0, 20), shard(20, 25))).toEqual(shard(0, 60));
  expect(() => merge(shard(0, 5), shard(4, 5))).toThrow(/Game 4/);
  expect(() => merge(shard(0, 5), shard(5, 5, { seed: 2 }))).toThrow(/seed/);
  expect(() => merge({ format: 1 })).toThrow(/not a lab result/);
});

test("the report is self-contained, and users' text stays text", () => {
  const page = htmlReport(run({ games: 5, seed: '<script>', metrics: { '<img src=x>': () => 1 } }));
  expect(page).toContain('&lt;img src=x&gt;');
  expect(page).not.toMatch(/<script|<img|<link|https?:/);
});
