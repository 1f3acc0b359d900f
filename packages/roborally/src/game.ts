import { asBase, builtIn, defineGame, type Game } from '@houserules/core';
import { OPTION_CARDS } from './cards';
import { sentences } from './events';
import { options } from './options';
import { checkpointSteps } from './rules/checkpoints';
import { copyTable } from './rules/copy';
import { damageActions, damageDecisions, damageSteps } from './rules/damage';
import { deathActions, deathDecisions, deathSteps } from './rules/death';
import { deviceActions, deviceDecisions, deviceSteps } from './rules/devices';
import { elementSteps } from './rules/elements';
import { fireActions, fireDecisions, fireSteps } from './rules/fire';
import { invariants } from './rules/invariants';
import { movementSteps } from './rules/movement';
import {
  optionProgrammingActions,
  optionProgrammingDecisions,
  optionProgrammingSteps,
} from './rules/option-programming';
import { optionActions, optionDecisions, optionSteps } from './rules/options';
import { phaseSteps } from './rules/phase';
import { programActions, programDecisions, programSteps } from './rules/programming';
import { registerSteps } from './rules/registers';
import { repairActions, repairDecisions, repairSteps } from './rules/repairs';
import { scores } from './rules/scores';
import { imagine, view } from './rules/secrets';
import { setup, validate } from './rules/setup';
import { turnActions, turnDecisions, turnSteps } from './rules/turn';
import { values } from './rules/values';
import type { RoboRally } from './types';

function defineRoboRally(): Game<RoboRally> {
  const bare = defineGame<RoboRally>({
    id: 'roborally',
    name: 'RoboRally',
    version: 1,
    seats: { min: 2, max: 8 },
    turnRule: 'RR-TURN-1',
    options,
    validate,
    setup,
    start: { step: 'race' },
    content: { options: {}, devices: {} },
    values,
    steps: {
      ...turnSteps,
      ...programSteps,
      ...optionProgrammingSteps,
      ...registerSteps,
      ...phaseSteps,
      ...movementSteps,
      ...elementSteps,
      ...fireSteps,
      ...damageSteps,
      ...deathSteps,
      ...checkpointSteps,
      ...repairSteps,
      ...optionSteps,
      ...deviceSteps,
    },
    decisions: {
      ...turnDecisions,
      ...programDecisions,
      ...optionProgrammingDecisions,
      ...fireDecisions,
      ...damageDecisions,
      ...deathDecisions,
      ...repairDecisions,
      ...optionDecisions,
      ...deviceDecisions,
    },
    actions: {
      ...turnActions,
      ...programActions,
      ...optionProgrammingActions,
      ...fireActions,
      ...damageActions,
      ...deathActions,
      ...repairActions,
      ...optionActions,
      ...deviceActions,
    },
    events: sentences,
    describeOutcome: ({ winners: [winner] }) =>
      winner === undefined ? 'Every robot is out, and nobody wins.' : `${winner} wins the race.`,
    view,
    imagine,
    copy: copyTable,
    scores,
    invariants,
  });
  return asBase<RoboRally>(bare.with(builtIn(OPTION_CARDS.map((card) => card()))));
}

/** RoboRally with Armed & Dangerous: two to eight robots race on programs that their owners write in secret. */
export const roborally: Game<RoboRally> = /* @__PURE__ */ defineRoboRally();
