import Fraction from 'fraction.js';
import type { Odds } from '../odds/tally';
import { checkCount, type Pile, size } from './pile';

function choose(n: number, k: number): bigint {
  let ways = 1n;
  for (let taken = 0; taken < k; taken++) ways = (ways * BigInt(n - taken)) / BigInt(taken + 1);
  return ways;
}

/** The exact chance of each number of `wanted` cards among the next `count` drawn. */
export function drawOdds<Card>(pile: Pile<Card>, count: number, wanted: (card: Card) => boolean): Odds<number> {
  checkCount(count, 'cards to draw');
  if (pile.kind === 'ordered') {
    return [{ value: pile.cards.slice(0, count).filter((card) => wanted(card)).length, probability: new Fraction(1) }];
  }
  const total = size(pile);
  const drawn = Math.min(count, total);
  const hits = pile.cards.reduce((sum, card, index) => sum + (wanted(card) ? (pile.counts[index] ?? 0) : 0), 0);
  const hands = choose(total, drawn);
  const odds: Odds<number> = [];
  for (let value = Math.max(0, drawn - (total - hits)); value <= Math.min(drawn, hits); value++) {
    odds.push({ value, probability: new Fraction(choose(hits, value) * choose(total - hits, drawn - value), hands) });
  }
  return odds;
}
