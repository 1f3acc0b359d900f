/**
 * Chariots of Rubbish: the game, its house rules, its files, and helpers for front ends and plugins.
 * @module @houserules/chariots-of-rubbish
 */
export type * from './actions';
export { type Build, rollRacer } from './content/build';
export { parseCar, parseCourse, parseCrew, rollCar, statsOf } from './content/parse';
export { CARS, COURSES } from './content/samples';
export * from './content/schemas';
export type * from './content/types';
export type * from './events';
export { chariotsOfRubbish } from './game';
export { dodgeChance, movementOdds, type OrderChances, orderChances } from './front-end/chances';
export { type AnyChariots, currentStats, type KnownRace, ordersFor, routeOf } from './front-end/choices';
export type { ChariotsOptions, ChariotsPosition } from './options';
export * from './plugins';
export { inMelee } from './rules/crew';
export { beats, type CheckOptions, passesCheck, resolve, rollSkill } from './rules/rolls';
export {
  adjacentCars,
  boost,
  carOf,
  changePerson,
  dropBehind,
  gap,
  getRekt,
  hasExtra,
  personOf,
  type Race,
  stepsToFinish,
} from './rules/table';
export { type Space, type Track, trackOf } from './rules/track';
export { describeOrder } from './sentences';
export * from './state';
export type * from './types';
