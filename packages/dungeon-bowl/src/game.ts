import { builtIn, defineGame, type Game } from '@houserules/core';
import { inWords } from '@houserules/core/words';
import { builtIns, type DungeonBowl } from './content/built-ins';
import { HANDICAPS } from './content/handicaps';
import { TEAM_LISTS } from './content/lists';
import { chestSteps, chestValues, openChest } from './dungeon/chests';
import { doorSteps, workDoor } from './dungeon/doors';
import { entryActions, entrySteps, entryValues } from './dungeon/entry';
import { furnishDecisions, furnishSteps, placeItem } from './dungeon/furnish';
import { padSteps, padValues } from './dungeon/pads';
import { climb, trapSteps } from './dungeon/traps';
import { sentences } from './events';
import { advancementSteps } from './league/advancement';
import { afterMatchSteps } from './league/after-match';
import { beforeMatchSteps } from './league/before-match';
import { buy, purchaseDecisions, purchaseSteps } from './league/purchases';
import { recruitSteps } from './league/recruits';
import { options } from './options';
import { actionDecisions, actionSteps, endAction } from './rules/action';
import { ballSteps, ballValues } from './rules/ball';
import { block, blockSteps, blockValues } from './rules/block';
import { concede } from './rules/concede';
import { copyTable } from './rules/copy';
import { foul, foulSteps, foulValues } from './rules/foul';
import { injurySteps, injuryValues } from './rules/injury';
import { invariants } from './rules/invariants';
import { move, movementSteps, movementValues } from './rules/movement';
import { passingActions, passingSteps, passingValues } from './rules/passing';
import { pushSteps, pushValues } from './rules/push';
import { decline, questionActions, questionDecisions } from './rules/questions';
import { rollActions, rollDecisions, rollSteps, rollValues } from './rules/rolls';
import { scores } from './rules/scores';
import { imagine, view } from './rules/secrets';
import { setup, setupSteps, validate } from './rules/setup';
import { turnActions, turnDecisions, turnSteps, turnValues } from './rules/turn';
import type { BowlBase } from './types';

const baseGame = defineGame<BowlBase>({
  id: 'dungeon-bowl',
  name: 'Dungeon Bowl',
  version: 1,
  seats: { min: 2, max: 2 },
  turnRule: 'BB-TURN-1',
  options,
  validate,
  setup,
  start: { step: 'match' },
  content: { lists: TEAM_LISTS, handicaps: HANDICAPS, skills: {}, weapons: {} },
  values: {
    ...{ ...turnValues, ...rollValues, ...movementValues, ...blockValues, ...pushValues, ...injuryValues },
    ...{ ...ballValues, ...passingValues, ...foulValues, ...entryValues, ...padValues, ...chestValues },
  },
  steps: {
    ...{ ...setupSteps, ...turnSteps, ...actionSteps, ...rollSteps, ...movementSteps, ...blockSteps, ...pushSteps },
    ...{ ...injurySteps, ...ballSteps, ...passingSteps, ...foulSteps },
    ...{ ...furnishSteps, ...entrySteps, ...padSteps, ...chestSteps, ...doorSteps, ...trapSteps },
    ...{ ...beforeMatchSteps, ...recruitSteps, ...afterMatchSteps, ...advancementSteps, ...purchaseSteps },
  },
  decisions: {
    ...turnDecisions,
    ...actionDecisions,
    ...rollDecisions,
    ...questionDecisions,
    ...furnishDecisions,
    ...purchaseDecisions,
  },
  actions: {
    ...{ ...turnActions, ...entryActions, endAction, move, block, ...passingActions, foul, openChest, workDoor, climb },
    ...{ ...rollActions, ...questionActions, decline, place: placeItem, buy, concede },
  },
  events: sentences,
  describeOutcome: ({ winners: [winner], reason }) =>
    `${winner === undefined ? 'The match is a draw' : `${winner} wins the match`} (${inWords(reason)}).`,
  view,
  imagine,
  copy: copyTable,
  scores,
  invariants,
});

/** Dungeon Bowl: two coaches hunt for the ball among exploding chests, and the first touchdown wins. */
export const dungeonBowl: Game<DungeonBowl> = baseGame.with(builtIn(builtIns));
