import { playGame } from '@houserules/testkit';
import { expect, test } from 'vitest';
import { lysatorRules, roborally } from '../index';
import { bot } from './index';

test.each([2, 4, 8])('%i bots finish a race, plain and under the Lysator rules', (count) => {
  const options = { seats: [...'abcdefgh'].slice(0, count), seed: count };
  expect(playGame(roborally, options, bot).outcome?.winners).toHaveLength(1);
  const { outcome, events } = playGame(roborally.with(lysatorRules()), options, bot);
  expect(outcome?.winners).toHaveLength(1);
  expect(events.filter(({ type }) => type === 'dieHit')).toHaveLength(18);
});

test.each([
  [1, false],
  [6, true],
])('with %i damage, powering down is %s', (damage, down) => {
  const robots = [
    { x: 1, y: 1, facing: 'E' as const, damage },
    { x: 9, y: 9, facing: 'W' as const },
  ];
  const { moves } = playGame(roborally, { seats: ['a', 'b'], seed: 1, position: { robots } }, bot, { limit: 3 });
  expect(moves[3].action).toEqual({ seat: 'a', type: 'powerDown', down });
});
