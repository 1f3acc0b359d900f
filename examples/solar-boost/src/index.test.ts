import { odds } from '@houserules/core/odds';
import { houseRules, planetaryRover } from '@houserules/planetary-rover';
import { bot } from '@houserules/planetary-rover/bot';
import { conformance, scene } from '@houserules/testkit';
import { expect, test } from 'vitest';
import { solarBoost } from './index';

const game = planetaryRover.with(solarBoost());
const seats = ['ann', 'bo'];

test('SOLAR-1: Solar cards charge the battery, up to its capacity', () => {
  const play = scene(game, { seats, position: { stack: ['copy', 'solar', 'solar'] } }).act({
    seat: 'ann',
    type: 'execute',
  });
  expect(play.view('bo').plugins['solar-boost']).toEqual({ charge: 2 });
});

test('SOLAR-2: a charge moves the rover one square, and no day passes', () => {
  const play = scene(game, { seats, position: { rover: { x: 1, y: 1, facing: 'N' } } });
  expect(play.refusal({ seat: 'ann', type: 'boost' })).toMatchObject({ code: 'flatBattery', rule: 'SOLAR-2' });
  play.arrange((_table, state) => (state.plugins['solar-boost'].charge = 1)).act({ seat: 'ann', type: 'boost' });
  expect([play.table.rover.y, play.table.day, play.pending[0].kind]).toEqual([0, 1, 'extend']);
});

test('four more cards in the deck lower the exact chance of drawing a Forward', () => {
  const forward = (rules) => {
    const { state } = rules.setup({ seats, seed: 1, position: { hands: [['noop'], ['noop']] } });
    const outcomes = odds(
      rules,
      state,
      { seat: 'ann', type: 'handToStack', card: 'noop' },
      ({ table }) => table.hands[0][0] === 'forward',
    );
    return outcomes.find(({ value }) => value).probability.toFraction();
  };
  expect([forward(planetaryRover), forward(game)]).toEqual(['9/29', '9/31']);
});

test('it keeps the contract among the other house rules', () => {
  const report = conformance(planetaryRover.with(solarBoost({ cards: 20 })), {
    games: 8,
    actions: 80,
    plugins: houseRules,
    player: bot,
  });
  expect(report.actions.boost).toBeGreaterThan(0);
});
