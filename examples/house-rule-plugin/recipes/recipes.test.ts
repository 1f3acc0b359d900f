import { chariotsOfRubbish, movementOdds } from '@houserules/chariots-of-rubbish';
import { chanceOf, oddsOfStep } from '@houserules/core/odds';
import { dungeonBowl } from '@houserules/dungeon-bowl';
import { formulaDe } from '@houserules/formula-de';
import { planetaryRover } from '@houserules/planetary-rover';
import { scene } from '@houserules/testkit';
import { expect, test } from 'vitest';
import { catchUp } from './chariots-of-rubbish';
import { friendlyMatch } from './dungeon-bowl';
import { cleanStart } from './formula-de';
import { efficiencyBonus } from './planetary-rover';

const seats = ['ann', 'bo'];

test('efficiency bonus: a first-day finish is worth one more', () => {
  const points = (day) =>
    scene(planetaryRover.with(efficiencyBonus()), {
      seats,
      position: { day, stack: ['forward', 'forward', 'forward'] },
    }).play({ seat: 'ann', type: 'execute' }).pending[0].points;
  expect([points(1), points(2)]).toEqual([2, 1]);
});

test('clean start: a full grid gets away with no collision test', () => {
  const tests = (game) => {
    const race = scene(game, { seats: [...'abcdefghij'] });
    while (race.table.round <= 2) race.play(game.defaultAction(race.state, race.pending[0].seat));
    return race.all('tested').filter((event) => event.test === 'collision').length;
  };
  expect([tests(formulaDe) > 0, tests(formulaDe.with(cleanStart()))]).toEqual([true, 0]);
});

test('friendly match: an injury roll of 10 or more is no casualty', () => {
  const knockedOut = (game) => {
    const { state } = game.setup({ seats, seed: 1 });
    const player = state.table.players.find(({ status }) => status === 'standing').id;
    const task = { step: 'injury', player, harm: { cause: 'fall', rule: 'TEST' }, modifiers: [] };
    const injured = (_state, events) => events.some(({ result }) => result === 'knockedOut');
    return chanceOf(oddsOfStep(game, state, task, injured)).toFraction();
  };
  // On 2D6, 8 or 9 comes up 9 times in 36, and 8 or more 15 times.
  expect([knockedOut(dungeonBowl), knockedOut(dungeonBowl.with(friendlyMatch()))]).toEqual(['1/4', '5/12']);
});

test('catch-up: a Sector behind, the best roll comes up 19 times in 100, not 10', () => {
  const game = chariotsOfRubbish.with(catchUp());
  const best = (at) => {
    const { state } = game.setup({ seats, seed: 1, position: { cars: [{ at: '0.0.0' }, { at }] } });
    return movementOdds(game, state, 'Dart', false).at(-1).probability.toFraction();
  };
  expect([best('0.0.9'), best('1.0.0')]).toEqual(['1/10', '19/100']);
});
