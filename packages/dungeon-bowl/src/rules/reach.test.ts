import { seeded } from '@houserules/core';
import { expect, test } from 'vitest';
import { dungeonBowl, markUsed, playerOf } from '../index';
import { match, sqs } from '../testing/match';

const step = { seat: 'ann', type: 'move', path: sqs('6,3') };
const rule = (parts) => dungeonBowl.with(dungeonBowl.plugin({ id: 'p', version: '1.0.0', summary: 'p', ...parts })());

test('one state is judged by the rules of whichever game reads it', () => {
  const { state } = match({ A1: '5,3' }).declare('A1').scene;
  expect(dungeonBowl.check(state, step)).toBeUndefined();
  expect(rule({ values: { mayMove: () => false } }).check(state, step).code).toBe('tooFar');
});

test('an action that needs no decision changes where he can go, in a playout too', () => {
  const run = (context) => markUsed(playerOf(context, 'A1'), 'halted');
  const game = rule({ actions: { trip: { answers: 'anytime', run, describe: () => 'Trip.' } } });
  const { state } = match({ A1: '5,3' }, { game }).declare('A1').scene;
  const asked = [];
  const policy = (now) => (asked.push(game.pending(now)[0].kind), { seat: 'bo', type: 'trip' });
  game.playout(state, policy, seeded(1), { limit: 2 });
  // With nowhere to go, his action ends by itself.
  expect(asked).toEqual(['action', 'turn']);
  expect(game.pending(game.play(state, { seat: 'bo', type: 'trip' }).state)[0].kind).toBe('turn');
});
