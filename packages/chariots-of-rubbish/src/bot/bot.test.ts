import { seeded } from '@houserules/core';
import { playGame } from '@houserules/testkit';
import { expect, test } from 'vitest';
import { chariotsOfRubbish } from '../index';
import { A1, race, type Race } from '../testing/race';
import { bot } from './index';

function driverAct(s: Race) {
  const action = bot(s.game, s.view('a'), seeded(1));
  return action?.type === 'declare' ? action.orders.find(({ by }) => by === A1)?.act : undefined;
}

test('example 11: Widow, level with Dart 18 steps from the line, Blocks', () => {
  const widow = { at: 162, body: 'hearse', drive: 'sideWheels', extra: 'smoker' };
  expect(driverAct(race([widow, { at: 162, body: 'bathtub', drive: 'inlineCycle', extra: 'wings' }]))).toBe('block');
});

test('the bot Floors It in the clear, and otherwise does what the moment needs', () => {
  expect(driverAct(race([50, 0]))).toBe('floorIt');
  expect(driverAct(race([{ at: 50, backward: true }, 0]))).toBe('bootlegger');
  expect(driverAct(race([{ at: 50, faults: ['flipped'] }, 0]))).toBe('repair');
  expect(driverAct(race([{ at: 50, body: 'van', extra: 'triremeRam' }, 49]))).toBe('ram');
  expect(
    driverAct(
      race([
        { at: 50, extra: 'magnets' },
        { at: 49, drive: 'trike' },
      ]),
    ),
  ).toBe('grapple');
});

test.each([
  ['Landfill Sprint', 8],
  ['Swamp Run', 3],
])('bots finish %s with a winner, with %i teams', (course, teams) => {
  const { outcome } = playGame(chariotsOfRubbish, { seats: [...'abcdefgh'.slice(0, teams)], seed: 1, course }, bot);
  expect(outcome?.winners).not.toHaveLength(0);
});
