import { cached, type Steps } from '@houserules/core';
import { opposite, quartersBetween, sameSquare, step } from '@houserules/core/board';
import { elementsOf } from '../course/survey';
import type { BeltKind, Course } from '../course/tile';
import type { Piece } from '../state';
import type { RallyContext, RallyTask, RoboRally, Shove } from '../types';
import { removeDevice } from './devices';
import { deviceRule, isGrounded, isRobot, isSolid, onFloor, solidsAt, tileUnder } from './table';
import { collide, crossing, isStuck, type Move, moveTogether, shoveOf, slideOn, struggle } from './travel';

/** RR-TURN-5: each step, with the element that calls for it. Every kind of belt has the floor `belt`. */
const ELEMENTS: readonly [RallyTask, string][] = [
  [{ step: 'convey', belts: ['express'] }, 'express'],
  [{ step: 'convey', belts: ['express', 'belt'] }, 'belt'],
  [{ step: 'convey', belts: ['current'] }, 'current'],
  [{ step: 'pushers' }, 'pusher'],
  [{ step: 'gears' }, 'gear'],
  [{ step: 'crushers' }, 'crusher'],
];

const elementTasks = /* @__PURE__ */ cached((course: Course) =>
  ELEMENTS.filter(([, element]) => elementsOf(course).has(element)).map(([task]) => task),
);

/** RR-DEV-3, RR-DEV-5 */
function carried(context: RallyContext, belts: readonly BeltKind[]): Move[] {
  const moves: Move[] = [];
  for (const piece of onFloor(context)) {
    const belt = tileUnder(context, piece)?.belt;
    if (!belt || !belts.includes(belt.kind)) continue;
    if (!isRobot(piece) && deviceRule(context, piece).body === 'fixed') continue;
    const edge = crossing(context, piece, belt.to);
    if (isStuck(piece)) struggle(context, [piece]);
    else if (edge === 'open' || edge === 'drop') moves.push({ piece, direction: belt.to });
  }
  return moves;
}

/** RR-BELT-2 to RR-BELT-4: cancels moves until those that are left fit together. */
function withoutJams(context: RallyContext, moves: Move[]): Move[] {
  const jammed = (move: Move): boolean => {
    if (!isSolid(context, move.piece)) return false;
    const staysOrSwaps = (other: Piece): boolean => {
      const leaving = moves.find(({ piece }) => piece === other);
      return !leaving || sameSquare(step(other, leaving.direction), move.piece);
    };
    return (
      moves.some((other) => collide(context, move, other)) ||
      solidsAt(context, step(move.piece, move.direction)).some(staysOrSwaps)
    );
  };
  const free = moves.filter((move) => !jammed(move));
  return free.length === moves.length ? moves : withoutJams(context, free);
}

export const elementSteps: Steps<RoboRally, 'boardMoves' | 'convey' | 'pushers' | 'gears' | 'crushers'> = {
  boardMoves(context) {
    // Nothing can set off unless something stands on an element already.
    const { table, fixed, schedule } = context;
    const onElement = (piece: Piece): boolean => {
      const tile = tileUnder(context, piece);
      return Boolean(tile && (tile.belt ?? tile.gear ?? tile.pusher ?? tile.crusher));
    };
    if (table.robots.some((robot) => isGrounded(robot) && onElement(robot)) || table.devices.some(onElement))
      schedule(...elementTasks(fixed.course));
  },

  // RR-BELT-1, RR-XEL-7
  convey(context, { belts }) {
    const wanted = carried(context, belts);
    if (wanted.length === 0) return;
    const moves = withoutJams(context, wanted);
    const why = belts.includes('current')
      ? { cause: 'current', rule: 'RR-XEL-7' }
      : { cause: 'belt', rule: 'RR-BELT-1' };
    moveTogether(context, moves, () => why);
    // RR-BELT-5 to RR-BELT-7
    for (const { piece, direction } of moves) {
      const belt = tileUnder(context, piece)?.belt;
      const quarters = belt?.curved ? quartersBetween(direction, belt.to) : 0;
      if (quarters % 2 === 0 || !isRobot(piece)) continue;
      context.schedule({
        step: 'rotate',
        seat: piece.seat,
        quarters: quarters === 1 ? 1 : -1,
        cause: 'belt',
        rule: 'RR-BELT-5',
      });
    }
    slideOn(context, moves);
  },

  // RR-ELEM-1
  pushers(context) {
    const shoves: Shove[] = [];
    for (const piece of onFloor(context)) {
      const pusher = tileUnder(context, piece)?.pusher;
      if (pusher?.phases.includes(context.table.phase) && (isRobot(piece) || isSolid(context, piece)))
        shoves.push(shoveOf(piece, opposite(pusher.wall)));
    }
    if (shoves.length > 0) context.schedule({ step: 'shove', shoves, cause: 'pusher', rule: 'RR-ELEM-1' });
  },

  // RR-ELEM-3
  gears(context) {
    for (const robot of context.table.robots) {
      const quarters = isGrounded(robot) && tileUnder(context, robot)?.gear;
      if (quarters) context.schedule({ step: 'rotate', seat: robot.seat, quarters, cause: 'gear', rule: 'RR-ELEM-3' });
    }
  },

  // RR-ELEM-4, RR-DEV-4, RR-DEV-5
  crushers(context) {
    for (const piece of onFloor(context)) {
      if (!tileUnder(context, piece)?.crusher?.includes(context.table.phase)) continue;
      const why = { cause: 'crusher', rule: 'RR-ELEM-4' };
      if (isRobot(piece)) context.schedule({ step: 'destroy', seat: piece.seat, ...why });
      else if (deviceRule(context, piece).blast === undefined) removeDevice(context, piece, why);
      else context.schedule({ step: 'detonate', device: piece.id });
    }
  },
};
