import { cached, type Steps } from '@houserules/core';
import { sameSquare } from '@houserules/core/board';
import type { Course } from '../course/tile';
import type { RallyReader, RoboRally } from '../types';
import { byPriority } from './fire';
import { type AnyRobot, isGrounded, robotOf, tileUnder } from './table';

const checkpointNumbers = /* @__PURE__ */ cached(
  ({ checkpoints, width }: Course) => new Map(checkpoints.map(({ x, y }, index) => [y * width + x, index + 1])),
);

/** The number of the checkpoint under a robot, or 0. */
export function checkpointUnder({ fixed }: RallyReader, robot: AnyRobot): number {
  return checkpointNumbers(fixed.course).get(robot.y * fixed.course.width + robot.x) ?? 0;
}

export const checkpointSteps: Steps<RoboRally, 'touchCheckpoints' | 'tag' | 'archive' | 'finish'> = {
  // RR-FLAG-1, RR-FLAG-2, RR-XEL-18
  touchCheckpoints(context) {
    const { table, schedule, value } = context;
    for (const robot of table.robots) {
      if (!isGrounded(robot)) continue;
      const { seat, x, y } = robot;
      const checkpoint = checkpointUnder(context, robot);
      const floor = tileUnder(context, robot)?.floor;
      if (checkpoint === robot.tagged + 1 && value('mayTag', { seat, checkpoint }))
        schedule({ step: 'tag', seat, rule: 'RR-FLAG-1' });
      if (checkpoint > 0 || floor === 'repair')
        schedule({ step: 'archive', seat, x, y, cause: 'touch', rule: 'RR-FLAG-2' });
      if (floor === 'chopShop') schedule({ step: 'chopShop', seat });
    }
  },

  tag(context, { seat, rule }) {
    context.emit({ type: 'tagged', rule, seat, checkpoint: ++robotOf(context, seat).tagged });
  },

  archive(context, { seat, x, y, rule }) {
    const robot = robotOf(context, seat);
    if (!sameSquare(robot.archive, { x, y })) context.emit({ type: 'archived', rule, seat, at: { x, y } });
    robot.archive = { x, y };
  },

  // RR-FLAG-1, RR-FLAG-4
  finish(context) {
    const { table, fixed } = context;
    const home = table.robots.filter(
      (robot) => robot.tagged === fixed.course.checkpoints.length && robot.status !== 'finished',
    );
    if (home.length === 0) return;
    for (const seat of byPriority(
      context,
      home.map((robot) => robot.seat),
    )) {
      robotOf(context, seat).status = 'finished';
      table.places = [...table.places, seat];
      context.emit({ type: 'finished', rule: 'RR-FLAG-1', seat, place: table.places.length });
      context.schedule({ step: 'retire', seat });
    }
    if (context.value('raceWon'))
      context.end({ winners: table.places.slice(0, 1), places: [...table.places] }, 'RR-FLAG-1');
  },
};
