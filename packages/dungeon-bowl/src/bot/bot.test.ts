import { seeded } from '@houserules/core';
import { expect, test } from 'vitest';
import { dungeonBowl } from '../index';
import { match, sq } from '../testing/match';
import { bot } from './index';

const choice = (m) => bot(dungeonBowl, dungeonBowl.view(m.scene.state, 'ann'), seeded(1));

test('it hands off to a team-mate who can score, when the carrier cannot', () => {
  const m = match({ A1: '11,3; ma 4', A2: '12,3; ma 9', B1: '2,0' }, { ball: 'A1' });
  expect(choice(m)).toMatchObject({ type: 'declare', player: 'A1', action: 'handOff' });
  expect(choice(m.declare('A1', 'handOff'))).toMatchObject({ type: 'handOff', to: 'A2' });
});

test('it passes to one who can score, but not if the carrier can run it in', () => {
  const players = { A2: '15,3', B1: '2,0' };
  const slow = match({ A1: '12,3; ma 3', ...players }, { ball: 'A1' });
  expect(choice(slow.declare('A1', 'pass'))).toMatchObject({ type: 'pass', to: sq('15,3') });
  const quick = match({ A1: '12,3; ma 8', ...players }, { ball: 'A1' });
  expect(choice(quick.declare('A1', 'pass')).type).toBe('move');
});

test('it fouls last, and only where the armour roll is easy', () => {
  const last = (av) => {
    const m = match({ A1: '5,3', A2: '2,0', B1: `6,3; prone; av ${av}`, B2: '17,6' }, { ball: 'B2' });
    return m.declare('A2').done();
  };
  expect(choice(last(9))).toMatchObject({ type: 'declare', player: 'A1', action: 'move' });
  expect(choice(last(7))).toMatchObject({ type: 'declare', player: 'A1', action: 'foul' });
  expect(choice(last(7).declare('A1', 'foul'))).toMatchObject({ type: 'foul', target: 'B1' });
});
