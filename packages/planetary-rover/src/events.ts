import type { Sentences } from '@houserules/core';
import { describeSquare, type Direction, type Pose, type Square } from '@houserules/core/board';
import { counted } from '@houserules/core/words';
import { nameOf } from './content/cards';
import type { Card, Site } from './state';
import type { PlanetaryRover } from './types';

export interface RoverEvents {
  scenarioStarted: { name: string; first: string; rover: Pose };
  /** Other seats get it without `cards`. */
  dealt: { seat: string; count: number; cards?: Card[] };
  /** Other seats get it without `card`. */
  drew: { seat: string; card?: Card };
  drawSkipped: { seat: string };
  reshuffled: { count: number };
  /** Those who may not see the stack get it without `card`. */
  stacked: { seat: string; from: 'hand' | 'memory'; card?: Card };
  stored: { seat: string; card: Card };
  discarded: { seat: string; from: 'hand' | 'memory'; cards: Card[] };
  stackCleared: { cards: Card[] };
  executed: { seat: string; count: number };
  /** `as` differs from `card` for a Copy. */
  cardRan: { card: Card; as: Card };
  moved: { from: Square; to: Square };
  turned: { from: Direction; to: Direction };
  bumped: { into: 'edge' | 'rock'; at: Square };
  siteReached: { site: Site };
  dayPassed: { day: number; handSize: number };
  daySaved: { day: number };
  missionExtended: { seat: string };
  scenarioEnded: { name: string; points: number; banked: number };
}

export function listCards(cards: readonly Card[]): string {
  return cards.map(nameOf).join(', ') || 'nothing';
}

const POINTS: Record<Direction, string> = { N: 'north', E: 'east', S: 'south', W: 'west' };

export const sentences: Sentences<PlanetaryRover> = {
  scenarioStarted: ({ name, first }) => `${name} begins, and ${first} starts.`,
  dealt: ({ seat, count, cards }) => `${seat} is dealt ${cards ? listCards(cards) : counted(count, 'card')}.`,
  drew: ({ seat, card }) => `${seat} draws ${card ? nameOf(card) : 'a card'}.`,
  drawSkipped: ({ seat }) => `No card is left for ${seat} to draw.`,
  reshuffled: ({ count }) => `The discards become a new stockpile of ${counted(count, 'card')}.`,
  stacked: ({ seat, from, card }) => `${seat} stacks ${card ? nameOf(card) : 'a card'} from ${from}.`,
  stored: ({ seat, card }) => `${seat} puts ${nameOf(card)} in memory.`,
  discarded: ({ seat, from, cards }) => `${seat} discards ${listCards(cards)} from ${from}.`,
  stackCleared: ({ cards }) => `The stack is cleared of ${listCards(cards)}.`,
  executed: ({ seat, count }) => `${seat} executes a stack of ${counted(count, 'card')}.`,
  cardRan: ({ card, as }) => `${nameOf(card)} runs${as === card ? '' : ` as ${nameOf(as)}`}.`,
  moved: ({ to }) => `The rover moves to ${describeSquare(to)}.`,
  turned: ({ to }) => `The rover turns to face ${POINTS[to]}.`,
  bumped: ({ into }) => `The rover is stopped by ${into === 'rock' ? 'a rock' : 'the edge of the map'}.`,
  siteReached: ({ site }) => `The rover reaches the site at ${describeSquare(site)}, worth ${site.value}.`,
  dayPassed: ({ day, handSize }) => `Day ${day} begins, with hands of ${handSize}.`,
  daySaved: ({ day }) => `A site was reached, so day ${day} goes on.`,
  missionExtended: ({ seat }) => `${seat} extends the mission.`,
  scenarioEnded: ({ name, points, banked }) =>
    `${name} ends with ${counted(points, 'point')}, for a total of ${banked}.`,
};
