import type { Context, GameTypes, None, Reader } from '@houserules/core';
import type { Square } from '@houserules/core/board';
import type { RoverActions, RoverDecisions } from './actions';
import type { CardRule } from './content/cards';
import type { RoverEvents } from './events';
import type { RoverOptions } from './options';
import type { Card, Fixed, Seen, Table } from './state';

/** The steps that plugins can hook. */
export interface RoverSteps {
  campaign: None;
  /** A whole scenario, from the deal to its end. */
  scenario: None;
  deal: None;
  /** One seat's turn, with all that follows from it. */
  turn: { seat: string };
  nextTurn: None;
  nextScenario: None;
  /** A card has just gone on top of the stack. */
  stacked: { seat: string; from: 'hand' | 'memory' };
  draw: { seat: string };
  clearStack: { rule: string };
  /** A whole run, with the marker, the choice to extend, and hand sizes. */
  execute: { seat: string };
  runStack: None;
  /** `card` is what acts: for a Copy, the card that it copies. */
  runCard: { card: Card };
  /** One square. */
  drive: { backward: boolean };
  rotate: { quarters: number };
  bump: { into: 'edge' | 'rock'; at: Square };
  /** The rover has entered a square. */
  arrive: None;
  /** `sitesBefore` is how many sites had been reached when the run began. */
  advanceMarker: { sitesBefore: number };
  outOfDays: None;
  checkGoals: { seat: string; sitesBefore: number };
  bank: None;
  resizeHands: None;
  trimHand: { seat: string };
  fillHand: { seat: string };
}

/** The values that plugins can change. */
export interface RoverValues {
  handSize: () => number;
  memorySize: () => number;
  /** Whether a card acts the moment it is stacked, as Clear mem does. */
  actsWhenStacked: (of: { card: Card }) => boolean;
  /** Whether a seat (`null`: a spectator) sees the stack card at a depth, where 0 is the top. */
  seesStackCard: (of: { seat: string | null; depth: number }) => boolean;
  /** What keeps the rover out of a square. */
  obstacle: (at: Square) => 'edge' | 'rock' | null;
  goalsMet: () => boolean;
  /** What ending the scenario now would bank. */
  points: () => number;
}

export interface PlanetaryRover extends GameTypes {
  id: 'planetary-rover';
  options: RoverOptions;
  fixed: Fixed;
  table: Table;
  seen: Seen;
  steps: RoverSteps;
  values: RoverValues;
  decisions: RoverDecisions;
  actions: RoverActions;
  events: RoverEvents;
  content: { cards: CardRule };
  /** Everyone wins or nobody does. `score` is the points banked. */
  outcome: { score: number };
}

export type RoverContext = Context<PlanetaryRover>;
export type RoverReader = Reader<PlanetaryRover>;
