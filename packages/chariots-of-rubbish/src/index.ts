/**
 * Chariots of Rubbish: the game, its house rules, its files, and helpers for front ends and plugins.
 * @module @houserules/chariots-of-rubbish
 */
export type { ChariotsActions, ChariotsDecisions, PlanChoices, Station, TrickPlay } from './actions';
export { type Build, rollRacer } from './content/build';
export { rollCar, statsOf } from './content/garage';
export { parseCar, parseCourse, parseCrew } from './content/parse';
export { CARS, COURSES } from './content/samples';
export {
  type CarInput,
  carSchema,
  type CourseInput,
  courseSchema,
  type CrewInput,
  crewSchema,
  type RacerInput,
  type ZoneInput,
} from './content/schemas';
export type {
  Act,
  Actor,
  ChariotsContent,
  Drive,
  Fault,
  Going,
  HazardRule,
  Hit,
  Part,
  Range,
  Result,
  StuntEffect,
  Terrain,
  Trick,
  TrickAim,
  Weapon,
} from './content/types';
export type { ChariotsEvents, D10 } from './events';
export { chariotsOfRubbish } from './game';
export { dodgeChance, movementOdds, type OrderChances, orderChances } from './front-end/chances';
export { currentStats, ordersFor, routeOf } from './front-end/choices';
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
export { describeOrder } from './phrases';
export {
  type Aim,
  type Car,
  type CarId,
  type CourseMap,
  type Fixed,
  type Hazard,
  type Order,
  type Person,
  type PersonId,
  type Plan,
  type Skill,
  SKILLS,
  type Skills,
  type SpaceId,
  type Stat,
  STATS,
  type Stats,
  type Table,
  type Team,
  type Zone,
} from './state';
export type {
  ChariotsBase,
  ChariotsContext,
  ChariotsOfRubbish,
  ChariotsReader,
  ChariotsSteps,
  ChariotsValues,
  Landing,
  Placing,
  PlatingAdds,
  PlowAdds,
  RollKind,
  Travel,
  WingsAdds,
} from './types';
