import { cached, type Steps } from '@houserules/core';
import { visible } from '../content/program-cards';
import { elementsOf } from '../course/survey';
import type { Course } from '../course/tile';
import type { RallyTask, RoboRally } from '../types';
import { changeRegister, registerOf } from './registers';
import { about, isGrounded, isRacing, isRunning, onFloor, tileUnder } from './table';

type PhaseStep =
  'phase' | 'timers' | 'openTrapDoors' | 'beforeReveal' | 'reveal' | 'randomize' | 'robotsMove' | 'endPhase';

/** RR-TURN-4, RR-TURN-6 */
const SEGMENTS: readonly RallyTask[] = [
  { step: 'openTrapDoors' },
  { step: 'beforeReveal' },
  { step: 'reveal' },
  { step: 'randomize' },
  { step: 'placeGadgets' },
  { step: 'robotsMove' },
  { step: 'boardMoves' },
  { step: 'resolveFire' },
  { step: 'touchCheckpoints' },
  { step: 'finish' },
  { step: 'endPhase' },
];

const segmentsOf = /* @__PURE__ */ cached((course: Course) => {
  const has = elementsOf(course);
  return SEGMENTS.filter(
    ({ step }) => (step !== 'openTrapDoors' || has.has('trapDoor')) && (step !== 'randomize' || has.has('randomizer')),
  );
});

export const phaseSteps: Steps<RoboRally, PhaseStep> = {
  phase({ table, fixed, schedule, emit }, { phase }) {
    // With nothing left on the board, the remaining phases are skipped.
    if (table.devices.length === 0 && !table.robots.some(isRacing)) {
      table.phase = 0;
      return;
    }
    table.phase = phase;
    emit({ type: 'phaseStarted', rule: 'RR-TURN-4', phase });
    if (phase === 1) schedule({ step: 'timers' });
    // RR-DEV-10: a robot may have re-entered, or turned real, in a missile's square.
    if (table.devices.length > 0) schedule({ step: 'sense', piece: null });
    schedule(...segmentsOf(fixed.course));
  },

  timers: () => undefined,

  // RR-XEL-16
  openTrapDoors(context) {
    for (const piece of onFloor(context)) {
      if (tileUnder(context, piece)?.trapDoor && context.value('pit', piece))
        context.schedule({ step: 'enter', piece: piece.id, fell: false });
    }
  },

  beforeReveal: () => undefined,

  // A destroyed robot's cards are shown too, since another may be following them (RR-BOPT-32).
  reveal(context) {
    const { table, emit } = context;
    table.revealed = table.phase;
    for (const robot of table.robots) {
      const { cards, substitute, option } = registerOf(robot, table.phase);
      if (robot.poweredDown || (cards.length === 0 && substitute === null && option === null)) continue;
      changeRegister(robot, table.phase, { faceUp: true });
      emit({
        type: 'revealed',
        rule: 'RR-TURN-4',
        piece: robot.id,
        name: robot.seat,
        cards: substitute === null ? [...cards] : [substitute],
        reveals: true,
      });
    }
    for (const device of table.devices) {
      const cards = device.cards.slice(table.phase - 1, table.phase);
      if (cards.length > 0)
        emit({ type: 'revealed', rule: 'RR-TURN-4', ...about(context, device), cards, reveals: true });
    }
  },

  // RR-XEL-1
  randomize(context) {
    const { phase, robots } = context.table;
    for (const robot of robots) {
      if (!isGrounded(robot) || tileUnder(context, robot)?.floor !== 'randomizer') continue;
      context.schedule({ step: 'replaceCard', seat: robot.seat, register: phase, asOf: phase, rule: 'RR-XEL-1' });
    }
  },

  // RR-MOVE-1
  robotsMove({ table, value, schedule }) {
    const movers: { priority: number; task: RallyTask }[] = [];
    for (const { seat } of table.robots.filter(isRunning)) {
      movers.push({ priority: value('orders', { seat }).priority, task: { step: 'runRegister', seat } });
    }
    for (const device of table.devices) {
      const [priority = device.priority] = visible(device.cards.slice(table.phase - 1, table.phase));
      if (priority > 0) movers.push({ priority, task: { step: 'moveDevice', device: device.id, launching: false } });
    }
    for (const { task } of movers.sort((a, b) => b.priority - a.priority)) schedule(task);
  },

  endPhase({ table, fixed, schedule }) {
    if (fixed.materialize === 'phase') schedule({ step: 'materialize' });
    if (table.phase === 5) table.phase = 0;
  },
};
