import { expect, test } from 'vitest';
import { frozen, scripted } from '../index';
import {
  arrangements,
  backsOf,
  cardsIn,
  deal,
  discard,
  draw,
  drawOdds,
  faceDown,
  faceDownOf,
  ordered,
  remove,
  reshuffle,
  selections,
  shuffle,
  size,
} from './index';

test('an ordered pile is drawn from the top and discarded onto', () => {
  const pile = frozen(ordered([...'abc']));
  expect(draw(pile, 2, scripted([]))).toEqual({ cards: ['a', 'b'], pile: ordered(['c']) });
  expect(cardsIn(discard(pile, 'xy'))).toEqual([...'yxabc']);
  expect(deal(pile, { hands: 2, each: 2 }, scripted([])).hands).toEqual([['a', 'c'], ['b']]);
});

test('a face-down pile has no order until a card is drawn', () => {
  const pile = frozen(faceDownOf({ a: 2, b: 1 }));
  const drawn = draw(pile, 5, scripted([...'aba']));
  expect([drawn.cards, size(drawn.pile), size(pile)]).toEqual([[...'aba'], 0, 3]);
  expect(() => draw(pile, 2, scripted([...'bb']))).toThrow(/cannot come up/);
  expect(cardsIn(reshuffle(drawn.pile, ordered([...'bcb'])))).toEqual([...'bbc']);
  expect(cardsIn(backsOf(pile))).toEqual([null, null, null]);
});

test('cards may be any JSON', () => {
  const pile = faceDown([{ rank: 1, suit: 's' }, { suit: 's', rank: 1 }, { rank: 2 }]);
  expect(remove(pile, [{ rank: 1, suit: 's' }]).counts).toEqual([1, 1]);
  expect(() => remove(ordered(['a']), 'aa')).toThrow(/no "a" left/);
});

test('each way for the dice to fall gives a different shuffle', () => {
  const orders = [1, 2, 3].flatMap((first) =>
    [1, 2].map((second) => shuffle('abc', scripted([first, second])).join('')),
  );
  expect(new Set(orders).size).toBe(6);
});

test('draw odds are exact', () => {
  const aces = drawOdds(faceDownOf({ ace: 4, other: 48 }), 2, (card) => card === 'ace');
  expect(aces.map(({ probability }) => probability.toFraction())).toEqual(['188/221', '32/221', '1/221']);
  expect(drawOdds(ordered([1, 2, 3]), 2, (card) => card > 1)).toMatchObject([{ value: 1 }]);
  expect(() => drawOdds(ordered([]), -1, () => true)).toThrow(/0 or more/);
});

test('selections and arrangements list each different way once', () => {
  const words = (ways) => Array.from(ways, (way) => way.join(''));
  expect(words(selections([...'abac'], 2))).toEqual(['ab', 'aa', 'ac', 'bc']);
  expect(words(selections([...'aba'], 3))).toEqual(['aba']);
  expect(words(selections([...'abab'], 3))).toEqual(['aba', 'abb']);
  expect(words(selections([...'ab'], 3))).toEqual([]);
  expect(words(arrangements([...'aba'], 2))).toEqual(['ab', 'aa', 'ba']);
  expect(words(arrangements([...'abcde'], 3))).toHaveLength(5 * 4 * 3);
});
