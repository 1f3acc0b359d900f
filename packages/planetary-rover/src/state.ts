import type { Pose, Square } from '@houserules/core/board';
import type { FaceDownPile } from '@houserules/core/deck';

export const BASE_CARDS = ['forward', 'backward', 'left', 'right', 'noop', 'copy', 'clear'] as const;
export type BaseCard = (typeof BASE_CARDS)[number];
/** One of the seven instructions, or a plugin's. */
export type Card = BaseCard | (string & Record<never, never>);

/** How many there are of each card. */
export type Deck = Record<string, number>;

export interface Site extends Square {
  value: number;
}

export interface Scenario {
  name: string;
  /** Rows from north to south, parted by `/` (PR-SCEN-1). */
  map: string;
  /** The hand size on each day. */
  bar: number[];
  /** How many different sites meet the goals. */
  need: number;
  /** The points for ending it, on top of the sites' values. */
  award: number;
  /** Sites that must be among those reached. */
  required?: Square[];
}

export interface Fixed {
  scenarios: Scenario[];
  deck: Deck;
  /** The points that win the campaign. `null` when one scenario is played alone. */
  target: number | null;
  /** Who starts each scenario, as far as the players have agreed. */
  first: string[];
}

/** The table as a seat sees it. A card that it cannot see is `null`. */
export interface Seen {
  /** How many scenarios are behind the team. */
  played: number;
  banked: number;
  /** The marker's step on the bar, from 1. */
  day: number;
  rover: Readonly<Pose>;
  reached: readonly Site[];
  mission: 'underway' | 'extended' | 'over';
  dealt: boolean;
  /** Whose turn it is, as a place in seat order. */
  active: number;
  /** In seat order. */
  hands: (Card | null)[][];
  memory: Card[];
  /** Top first, which is the order it runs in. */
  stack: (Card | null)[];
  discards: Card[];
  stockpile: FaceDownPile<Card | null>;
}

export interface Table extends Seen {
  hands: Card[][];
  stack: Card[];
  stockpile: FaceDownPile<Card>;
}
