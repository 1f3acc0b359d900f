import type { Chance, Inspector } from '@houserules/core';
import { backsOf, cardsIn, faceDownOf, remove } from '@houserules/core/deck';
import { terrainOf, obstacleAt } from '../content/terrain';
import type { Card, Seen, Table } from '../state';
import type { PlanetaryRover, RoverReader } from '../types';
import { scenarioOf } from './table';

/** PR-INFO-1, PR-INFO-2 */
export function view({ table, seats, value }: Inspector<PlanetaryRover>, seat: string | null): Seen {
  const { played, banked, day, rover, reached, mission, dealt, active, memory, discards } = table;
  return {
    ...{ played, banked, day, rover, reached, mission, dealt, active, memory, discards },
    hands: table.hands.map((hand, index) => (seats[index] === seat ? hand : hand.map(() => null))),
    stack: table.stack.map((card, depth) => (value('seesStackCard', { seat, depth }) ? card : null)),
    stockpile: backsOf(table.stockpile),
  };
}

function cardsOutsideStockpile<C>({
  hands,
  memory,
  stack,
  discards,
}: Record<'memory' | 'stack' | 'discards', C[]> & { hands: C[][] }): C[] {
  return [...hands, memory, stack, discards].flat() as C[];
}

export function imagine({ table, fixed, value }: RoverReader, chance: Chance): Table {
  const seen = cardsOutsideStockpile(table).filter((card) => card !== null);
  let unseen = remove(faceDownOf(fixed.deck), seen);
  const guess = (possible: (card: Card) => boolean): Card => {
    const card = chance.pick(
      unseen.cards,
      unseen.cards.map((one, index) => (possible(one) ? (unseen.counts[index] ?? 0) : 0)),
      'imagine',
    );
    unseen = remove(unseen, [card]);
    return card;
  };
  const canWait = (card: Card): boolean => !value('actsWhenStacked', { card });
  const stack = table.stack.map((card) => card ?? guess(cardsIn(unseen).some(canWait) ? canWait : () => true));
  const hands = table.hands.map((hand) => hand.map((card) => card ?? guess(() => true)));
  return { ...table, stack, hands, stockpile: unseen };
}

export function invariants(state: Inspector<PlanetaryRover>): string[] {
  const { table, fixed } = state;
  const scenario = scenarioOf(state);
  const cards = [...cardsOutsideStockpile(table), ...cardsIn(table.stockpile)];
  const faults: string[] = [];
  if (cards.sort().join() !== cardsIn(faceDownOf(fixed.deck)).sort().join())
    faults.push('The cards in play are not the deck.');
  if (obstacleAt(terrainOf(scenario), table.rover)) faults.push('The rover is not on open ground.');
  if (!scenario.bar[table.day - 1]) faults.push('The marker is off the bar.');
  return faults;
}
