import { asBase, builtIn, defineGame, type Game } from '@houserules/core';
import { listed } from '@houserules/core/words';
import { EXTRA_RULES, EXTRAS } from './content/extras';
import { FAULTS } from './content/faults';
import { HAZARDS } from './content/hazards';
import { BODIES, CREWS, DRIVES, RECRUITS, TERRAINS, WEAPONS } from './content/parts';
import { RESULTS } from './content/results';
import { CARS, COURSES } from './content/samples';
import { STUNTS } from './content/stunts';
import { TRICKS } from './content/tricks';
import { sentences } from './events';
import { options } from './options';
import { boardingActs, boardingSteps } from './rules/boarding';
import { controlActions, controlDecisions, controlSteps } from './rules/control';
import { copyTable } from './rules/copy';
import { crewActs, crewSteps } from './rules/crew';
import { drivingActs, drivingSteps } from './rules/driving';
import { executionActions, executionDecisions, executionSteps } from './rules/execution';
import { finishSteps } from './rules/finish';
import { gmActions, gmDecisions, gmSteps } from './rules/gm';
import { hazardActions, hazardDecisions, hazardSteps } from './rules/hazards';
import { invariants } from './rules/invariants';
import { movementActions, movementDecisions, movementSteps } from './rules/movement';
import { peopleSteps } from './rules/people';
import { planningActions, planningDecisions, planningSteps } from './rules/planning';
import { rektActions, rektDecisions, rektSteps } from './rules/rekt';
import { roundSteps } from './rules/round';
import { scores } from './rules/scores';
import { imagine, view } from './rules/secrets';
import { setup, validate } from './rules/setup';
import { strandedActions, strandedDecisions, strandedSteps } from './rules/stranded';
import { stuntActs, stuntSteps } from './rules/stunts';
import { travelSteps } from './rules/travel';
import { trickActions, trickDecisions, trickSteps } from './rules/tricks';
import { values } from './rules/values';
import { weaponActs, weaponSteps } from './rules/weapons';
import type { ChariotsBase, ChariotsOfRubbish } from './types';

const base = /* @__PURE__ */ defineGame<ChariotsBase>({
  id: 'chariots-of-rubbish',
  name: 'Chariots of Rubbish',
  version: 1,
  seats: { min: 2, max: 8 },
  turnRule: 'CR-TURN-1',
  options,
  referees: ({ gm }) => (gm === undefined ? [] : [gm]),
  validate,
  setup,
  start: { step: 'race' },
  content: {
    bodies: BODIES,
    drives: DRIVES,
    weapons: WEAPONS,
    extras: EXTRAS,
    terrains: TERRAINS,
    crews: CREWS,
    recruits: RECRUITS,
    cars: CARS,
    courses: COURSES,
    faults: FAULTS,
    results: RESULTS,
    hazards: HAZARDS,
    acts: { ...drivingActs, ...weaponActs, ...crewActs, ...boardingActs, ...stuntActs },
    stunts: STUNTS,
    tricks: TRICKS,
  },
  values,
  steps: {
    ...roundSteps,
    ...planningSteps,
    ...executionSteps,
    ...trickSteps,
    ...drivingSteps,
    ...weaponSteps,
    ...crewSteps,
    ...boardingSteps,
    ...stuntSteps,
    ...peopleSteps,
    ...controlSteps,
    ...movementSteps,
    ...travelSteps,
    ...hazardSteps,
    ...strandedSteps,
    ...rektSteps,
    ...finishSteps,
    ...gmSteps,
  },
  decisions: {
    ...planningDecisions,
    ...executionDecisions,
    ...trickDecisions,
    ...controlDecisions,
    ...movementDecisions,
    ...hazardDecisions,
    ...strandedDecisions,
    ...rektDecisions,
    ...gmDecisions,
  },
  actions: {
    ...executionActions,
    ...planningActions,
    ...trickActions,
    ...controlActions,
    ...movementActions,
    ...hazardActions,
    ...strandedActions,
    ...rektActions,
    ...gmActions,
  },
  events: sentences,
  describeOutcome: ({ winners }) => `The race is over, and won by ${listed(winners)}.`,
  view,
  imagine,
  copy: copyTable,
  scores,
  invariants,
});

/** Chariots of Rubbish: two to eight teams race junk cars by any means, with or without a human GM. */
export const chariotsOfRubbish: Game<ChariotsOfRubbish> = /* @__PURE__ */ asBase<ChariotsOfRubbish>(
  /* @__PURE__ */ base.with(/* @__PURE__ */ builtIn(EXTRA_RULES)),
);
