import {
  type Actions,
  type Decisions,
  listOf,
  refuse,
  shortText,
  someOf,
  type Steps,
  type Task,
} from '@houserules/core';
import { deal, draw, reshuffle, selections, size } from '@houserules/core/deck';
import { counted } from '@houserules/core/words';
import { listCards } from '../events';
import type { PlanetaryRover, RoverContext } from '../types';
import { clockwise, handOf, takeOut } from './table';
import { notInHand } from './turn';

/** PR-DRAW-1, PR-DRAW-2 */
function restock({ table, emit }: RoverContext): void {
  if (table.discards.length === 0 || size(table.stockpile) > 0) return;
  emit({ type: 'reshuffled', rule: 'PR-DRAW-1', count: table.discards.length });
  table.stockpile = reshuffle(table.stockpile, table.discards.splice(0));
}

export const handSteps: Steps<PlanetaryRover, 'deal' | 'draw' | 'resizeHands' | 'trimHand' | 'fillHand'> = {
  // PR-SET-3, PR-SET-5
  deal(context) {
    const { table, seats } = context;
    const { hands, pile } = deal(table.stockpile, { hands: seats.length, each: context.value('handSize') }, context);
    table.stockpile = pile;
    table.dealt = true;
    clockwise(seats, table.active).forEach((seat, index) => {
      const cards = hands[index] ?? [];
      handOf(context, seat).push(...cards);
      const dealt = { type: 'dealt', rule: 'PR-SET-3', seat, count: cards.length } as const;
      context.whisper([seat], { cards, reveals: true, ...dealt }, dealt);
    });
  },

  draw(context, { seat }) {
    const { table } = context;
    restock(context);
    const { cards, pile } = draw(table.stockpile, 1, context);
    const card = cards[0];
    if (card === undefined) return context.emit({ type: 'drawSkipped', rule: 'PR-DRAW-1', seat });
    table.stockpile = pile;
    handOf(context, seat).push(card);
    context.whisper(
      [seat],
      { type: 'drew', rule: 'PR-DRAW-1', seat, card, reveals: true },
      { type: 'drew', rule: 'PR-DRAW-1', seat },
    );
    restock(context);
  },

  // PR-DRAW-3
  resizeHands({ table, seats, schedule }) {
    if (table.mission === 'over') return;
    const order = clockwise(seats, table.active + 1);
    for (const seat of order) schedule({ step: 'trimHand', seat });
    for (const seat of order) schedule({ step: 'fillHand', seat });
  },

  trimHand(context, { seat }) {
    const count = handOf(context, seat).length - context.value('handSize');
    if (count > 0) context.ask({ seat, kind: 'discard', count });
  },

  fillHand(context, { seat }) {
    const drawOne: Task<PlanetaryRover> = { step: 'draw', seat };
    for (let short = context.value('handSize') - handOf(context, seat).length; short > 0; short--)
      context.schedule(drawOne);
  },
};

export const handDecisions: Decisions<PlanetaryRover, 'discard'> = {
  // Asked even of a hand of one kind of card: not asking would show what it holds.
  discard: {
    prompt: (_known, { count }) => `Discard ${counted(count, 'card')}.`,
    choices: (known, { seat }) => ({ hand: handOf(known, seat).slice() }),
  },
};

export const handActions: Actions<PlanetaryRover, 'discard'> = {
  discard: {
    answers: 'discard',
    fields: { cards: listOf(shortText(), 0, 100) },
    *candidates(known, { seat, count }) {
      for (const cards of selections(handOf(known, seat).toSorted(), count)) yield { cards };
    },
    sample: (known, { seat, count }, chance) => ({ cards: someOf(handOf(known, seat), count, chance) }),
    check(known, { seat, cards }, { count }) {
      if (cards.length !== count)
        return refuse('wrongCount', `Discard exactly ${counted(count, 'card')}.`, 'PR-DRAW-3', { count });
      const hand = handOf(known, seat).slice();
      for (const card of cards) {
        if (!hand.includes(card)) return notInHand(card, 'PR-DRAW-3');
        takeOut(hand, card);
      }
      return undefined;
    },
    run(context, { seat, cards }) {
      for (const card of cards) takeOut(handOf(context, seat), card);
      context.table.discards.push(...cards);
      context.emit({ type: 'discarded', rule: 'PR-DRAW-3', seat, from: 'hand', cards });
    },
    describe: ({ seat, cards }) => `${seat} discards ${listCards(cards)}.`,
  },
};
