import { defineGame, type Game } from '@houserules/core';
import { counted } from '@houserules/core/words';
import { CARDS } from './content/cards';
import { sentences } from './events';
import { options } from './options';
import { campaignActions, campaignDecisions, campaignSteps } from './rules/campaign';
import { copyTable } from './rules/copy';
import { handActions, handDecisions, handSteps } from './rules/hands';
import { invariants } from './rules/invariants';
import { runSteps } from './rules/run';
import { scores } from './rules/scores';
import { imagine, view } from './rules/secrets';
import { setup, validate } from './rules/setup';
import { turnActions, turnDecisions, turnSteps } from './rules/turn';
import { values } from './rules/values';
import type { PlanetaryRover } from './types';

/** Planetary Rover: two to four players steer one rover with a shared stack of instructions. */
export const planetaryRover: Game<PlanetaryRover> = /* @__PURE__ */ defineGame<PlanetaryRover>({
  id: 'planetary-rover',
  name: 'Planetary Rover',
  version: 1,
  seats: { min: 2, max: 4 },
  turnRule: 'PR-SET-4',
  options,
  validate,
  setup,
  start: { step: 'campaign' },
  content: { cards: CARDS },
  values,
  steps: { ...campaignSteps, ...turnSteps, ...handSteps, ...runSteps },
  decisions: { ...campaignDecisions, ...turnDecisions, ...handDecisions },
  actions: { ...campaignActions, ...turnActions, ...handActions },
  events: sentences,
  describeOutcome: ({ winners, score }) =>
    `${winners.length > 0 ? 'The team wins' : 'The days have run out, and the team loses'} with ${counted(score, 'point')}.`,
  view,
  imagine,
  copy: copyTable,
  scores,
  invariants,
});
