import { defineGame, type Game } from '@houserules/core';
import { GEARS, ZONE_RULES } from './content/tables';
import { sentences } from './events';
import { MOST_CARS, options } from './options';
import { copyTable } from './rules/copy';
import { declareActions, declareDecisions, declareSteps } from './rules/declare';
import { driveSteps } from './rules/drive';
import { gearActions, gearDecisions, gearSteps } from './rules/gears';
import { gridActions, gridDecisions, gridSteps } from './rules/grid';
import { harmSteps } from './rules/harm';
import { invariants } from './rules/invariants';
import { pitSteps } from './rules/pits';
import { positionSteps } from './rules/position';
import { raceSteps } from './rules/race';
import { scores } from './rules/scores';
import { settleSteps } from './rules/settle';
import { setup, validate } from './rules/setup';
import { values } from './rules/values';
import type { FormulaDe } from './types';

/** Formula Dé: up to ten cars race one to three laps, with a die for each gear. */
export const formulaDe: Game<FormulaDe> = /* @__PURE__ */ defineGame<FormulaDe>({
  id: 'formula-de',
  name: 'Formula Dé',
  version: 1,
  seats: { min: 1, max: MOST_CARS },
  turnRule: 'FD-TURN-1',
  options,
  validate,
  setup,
  start: { step: 'race' },
  content: { gears: GEARS, zones: ZONE_RULES, markers: {}, lapLimits: {} },
  values,
  steps: {
    ...raceSteps,
    ...gridSteps,
    ...positionSteps,
    ...gearSteps,
    ...declareSteps,
    ...driveSteps,
    ...settleSteps,
    ...harmSteps,
    ...pitSteps,
  },
  decisions: { ...gridDecisions, ...gearDecisions, ...declareDecisions },
  actions: { ...gridActions, ...gearActions, ...declareActions },
  events: sentences,
  describeOutcome: ({ places: [winner] }) => (winner === undefined ? 'No car finishes.' : `${winner} wins the race.`),
  view: 'public',
  copy: copyTable,
  scores,
  invariants,
});
