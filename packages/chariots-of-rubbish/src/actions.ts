import type { None } from '@houserules/core';
import type { Hit, TrickAim } from './content/types';
import type { CarId, Order, PersonId, SpaceId } from './state';

export interface TrickPlay extends TrickAim {
  trick: string;
  /** The car that it is played for. */
  car: CarId;
}

/** A team's people on one car of the acting group. */
export interface Station {
  car: CarId;
  /** Who may still take the Driver action. */
  driver: PersonId | null;
  /** The others who have yet to act, and how many of them may. */
  crew: PersonId[];
  crewActions: number;
}

/** What a plan is made from. `ordersFor` lists each person's orders. */
export interface PlanChoices {
  stations: Station[];
  /** The plan as it stands. */
  orders: readonly Order[];
}

export interface ChariotsDecisions {
  /** Up to `most` traps, each in a Zone from `firstZone` to `lastZone`. */
  traps: { choices: { most: number; hazards: string[]; firstZone: number; lastZone: number } };
  declare: { choices: PlanChoices };
  revise: { choices: PlanChoices };
  /** `ready` holds the indexes of the orders that can be executed. */
  execute: { choices: PlanChoices & { ready: number[] } };
  trick: { choices: { plays: TrickPlay[] } };
  /** `forks` are the Zones in reach whose side track it may take. */
  move: { car: CarId; least: number; most: number; forks: number[] };
  /** Private: a car has entered one of the team's traps. */
  trap: { car: CarId; hazard: string; at: SpaceId; distance: number };
  result: Hit & { roll: number; least: number; most: number; choices: { results: { result: number; name: string }[] } };
  driver: { car: CarId; people: PersonId[] };
  runOver: { car: CarId; people: PersonId[] };
  pickUp: { car: CarId; people: PersonId[] };
  ride: { car: CarId; people: PersonId[] };
  /** For the GM: a made-up action. */
  ruling: { order: Order };
}

export interface ChariotsActions {
  placeTraps: { traps: { hazard: string; at: SpaceId }[] };
  declare: { orders: Order[] };
  /** `orders` replaces all that are not yet rolled or locked. */
  revise: { orders: Order[] };
  /** Keeps the plan, or ends the team's part in the Action Phase when nothing is left to execute. */
  stand: None;
  execute: { index: number };
  nameDriver: { person: PersonId };
  giveControl: { car: CarId; to: string };
  playTrick: TrickPlay;
  pass: None;
  move: { distance: number; sides?: number[] };
  springTrap: { activate: boolean };
  pickResult: { result: number };
  runOver: { people: PersonId[] };
  pickUp: { people: PersonId[] };
  ride: { people: PersonId[] };

  // The GM's.
  allow: { modifier: number };
  disallow: { reason?: string };
  addHazard: { hazard: string; at: SpaceId; shown?: boolean };
  applyEffect: { effect: string; car: CarId; person?: PersonId };
  applyResult: { car: CarId; result: number };
  applyRekt: { car: CarId; damage: number };
}
