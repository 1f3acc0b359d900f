import { type Actions, must, type Refusal, refuse, type Steps } from '@houserules/core';
import { describeSquare, manhattan, sameSquare, type Square, squareOf } from '@houserules/core/board';
import { squareField } from '../rules/fields';
import { actionOf, actorOf, ballSquare, markUsed, playerOf, whereIs } from '../rules/players';
import type { Player } from '../state';
import type { BowlBase, BowlReader } from '../types';
import { hasMovementToSpare } from './chests';
import { BY_DOOR, hasFeature } from './floor';
import { doorAt, playerAt } from './geometry';

/** DB-DOOR-1, DB-DOOR-3 */
function whyNotWork(known: BowlReader, player: Player, at: Square): Refusal | undefined {
  if (!doorAt(known, at) || manhattan(whereIs(player), at) !== 1) {
    return refuse('noDoor', 'His square shares no side with a door there.', 'DB-DOOR-3', { at });
  }
  if (!hasMovementToSpare(known, player)) return refuse('tooFar', 'He has no MA left to work it.', 'DB-DOOR-1');
  const ball = ballSquare(known);
  if (!playerAt(known, at) && !(ball && sameSquare(ball, at))) return undefined;
  return refuse('doorBlocked', 'A door cannot close on a player or the ball.', 'DB-DOOR-3', { at });
}

export function doorsInReach(known: BowlReader, player: Player): Square[] {
  const from = whereIs(player);
  if (!hasFeature(known, from, BY_DOOR)) return [];
  return known.table.doors.filter((at) => manhattan(from, at) === 1 && !whyNotWork(known, player, at)).map(squareOf);
}

export const doorSteps = {
  // He moves no further, and may not block.
  workDoor(context, { player, at }) {
    const { table } = context;
    const action = actionOf(context);
    const door = must(doorAt(context, at), 'a door');
    const open = !door.open;
    table.doors = table.doors.map((other) => (other === door ? { x: door.x, y: door.y, open } : other));
    action.spent++;
    action.blocked = true;
    markUsed(playerOf(context, player), 'halted');
    context.emit({ type: 'doorWorked', rule: open ? 'DB-DOOR-1' : 'DB-DOOR-2', player, at, open });
  },
} satisfies Partial<Steps<BowlBase>>;

export const workDoor: Actions<BowlBase>['workDoor'] = {
  answers: 'action',
  fields: { at: squareField },
  weight: 4,
  candidates: (known) => doorsInReach(known, actorOf(known)).map((at) => ({ at })),
  check: (known, { at }) => whyNotWork(known, actorOf(known), at),
  run: ({ schedule }, { at }, { player }) => schedule({ step: 'workDoor', player, at }),
  describe: ({ seat, at }) => `${seat} works the door at ${describeSquare(at)}.`,
};
