import { seeded } from '@houserules/core';
import { planetaryRover } from '@houserules/planetary-rover';
import { expect, test } from 'vitest';
import { GAMES } from '../../scripts/games';
import { randomBot, searchBot, simulate } from './index';
import { diceRace } from './testing/dice-race';

test('it takes a sure win over a likely one', () => {
  const { state } = diceRace.setup({ seats: ['a', 'b'], seed: 1 });
  const view = diceRace.view({ ...state, table: { ...state.table, at: [17, 19] } }, 'a');
  expect(searchBot()(diceRace, view, seeded(1)).type).toBe('walk');
});

test('it beats random play, against it and as a team', () => {
  const mean = ({ metrics }, name) => metrics.find((metric) => metric.name === name);
  const search = searchBot({ iterations: 24 });
  expect(
    mean(simulate(diceRace, { players: [search, randomBot], games: 100 }), 'win rate, player 1').low,
  ).toBeGreaterThan(0.5);
  const score = (player, games) =>
    mean(simulate(planetaryRover, { players: player, seats: 2, games, limit: 60 }), 'top score');
  expect(score(search, 8).mean).toBeGreaterThan(score(randomBot, 200).high);
});

test.each(GAMES.map(({ game }) => [game.name, game]))(
  'in %s it chooses the same when only hidden information changes',
  (_name, game) => {
    const chance = seeded(1);
    const start = game.setup({ seats: ['a', 'b'], seed: 1 }).state;
    const state = game.playout(start, (known, { seat }) => game.randomAction(known, seat, chance), chance, {
      limit: 3,
    });
    const { seat } = game.pending(state)[0];
    const twin = game.imagine(game.view(state, seat), chance);
    const [first, second] = [state, twin].map((known) =>
      searchBot({ iterations: 24 })(game, game.view(known, seat), seeded(2)),
    );
    expect(twin).not.toEqual(state);
    expect([game.check(state, first), second]).toEqual([undefined, first]);
  },
);

test('it keeps to its budget', () => {
  let playouts = 0;
  const counting = { ...planetaryRover, playout: (...args) => (playouts++, planetaryRover.playout(...args)) };
  searchBot({ iterations: 50 })(
    counting,
    planetaryRover.view(planetaryRover.setup({ seats: ['a', 'b'], seed: 1 }).state, 'a'),
    seeded(1),
  );
  // Each try is played in three stretches.
  expect([playouts / 3 > 25, playouts / 3 <= 50]).toEqual([true, true]);
});
