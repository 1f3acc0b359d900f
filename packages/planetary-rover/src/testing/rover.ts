import { scene } from '@houserules/testkit';
import { planetaryRover } from '../index';

const LETTERS = { F: 'forward', B: 'backward', L: 'left', R: 'right', N: 'noop', C: 'copy', X: 'clear' };

/** Cards in the rules' shorthand, such as `FFL`. */
export const cards = (letters) => [...letters].map((letter) => LETTERS[letter]);

/** Ann and Bo, with Ann to act. Cards are in shorthand; hands are five idle cards unless given. */
export function rover({
  hands = ['NNNLL', 'NNNRR'],
  stack = '',
  memory = '',
  discards = '',
  game = planetaryRover,
  options = {},
  ...position
} = {}) {
  const zones = { hands: hands.map(cards), stack: cards(stack), memory: cards(memory), discards: cards(discards) };
  return scene(game, {
    seats: ['ann', 'bo', 'cy', 'di'].slice(0, hands.length),
    position: { ...zones, ...position },
    ...options,
  });
}

export const execute = (seat = 'ann') => ({ seat, type: 'execute' });
export const stackCard = (letter, seat = 'ann') => ({ seat, type: 'handToStack', card: LETTERS[letter] });
export const store = (letter, seat = 'ann', discard = undefined) => ({
  seat,
  type: 'handToMemory',
  card: LETTERS[letter],
  discard: LETTERS[discard],
});
export const recall = (letter, seat = 'ann') => ({ seat, type: 'memoryToStack', card: LETTERS[letter] });
export const end = (seat = 'ann') => ({ seat, type: 'endScenario' });
export const extend = (seat = 'ann') => ({ seat, type: 'extendMission' });
