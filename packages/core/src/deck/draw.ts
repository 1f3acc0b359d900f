import type { Chance } from '../chance/chance';
import { checkCount, ordered, type Pile, size } from './pile';

/** Draws `count` cards, or all that there are. From a face-down pile, each is one `pick` with this label. */
export function draw<Card, P extends Pile<Card>>(
  pile: P & Pile<Card>,
  count: number,
  chance: Chance,
  label = 'draw',
): { cards: Card[]; pile: P } {
  checkCount(count, 'cards to draw');
  if (pile.kind === 'ordered')
    return { cards: pile.cards.slice(0, count), pile: ordered(pile.cards.slice(count)) as P };
  const counts = pile.counts.slice();
  const cards: Card[] = [];
  for (let left = Math.min(count, size(pile)); left > 0; left--) {
    const card = chance.pick(pile.cards, counts, label);
    (counts[pile.cards.indexOf(card)] as number)--;
    cards.push(card);
  }
  return { cards, pile: { kind: 'faceDown', cards: pile.cards, counts } as Pile<Card> as P };
}

/** Deals one card at a time round the table, until each hand has `each` or the pile runs out. */
export function deal<Card, P extends Pile<Card>>(
  pile: P & Pile<Card>,
  { hands, each }: { hands: number; each: number },
  chance: Chance,
  label = 'deal',
): { hands: Card[][]; pile: P } {
  checkCount(hands, 'hands');
  checkCount(each, 'cards to deal');
  const drawn = draw<Card, P>(pile, hands * each, chance, label);
  const dealt = Array.from({ length: hands }, (): Card[] => []);
  drawn.cards.forEach((card, index) => dealt[index % hands]?.push(card));
  return { hands: dealt, pile: drawn.pile };
}
