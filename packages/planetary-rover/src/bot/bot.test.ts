import { playGame } from '@houserules/testkit';
import { expect, test } from 'vitest';
import { planetaryRover, SCENARIOS } from '../index';
import { bot } from './index';

test.each(SCENARIOS.map(({ name }, index) => [name, 2 + (index % 3)]))(
  'bots win %s with %d seats',
  (scenario, players) => {
    const seats = ['a', 'b', 'c', 'd'].slice(0, players);
    expect(playGame(planetaryRover, { seats, seed: 1, scenario }, bot).outcome.winners).toEqual(seats);
  },
);
