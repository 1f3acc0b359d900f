import type { Steps } from '@houserules/core';
import { type Direction, type Square, step } from '@houserules/core/board';
import { CARD_KINDS, type CardKind, kindOf } from '../content/program-cards';
import { elementsOf } from '../course/survey';
import { isWater } from '../course/tile';
import type { Card, Robot } from '../state';
import type { RallyContext, RallyReader, RallyTask, RoboRally, Why } from '../types';
import { removeDevice } from './devices';
import { announce, optionRule, working } from './held';
import {
  about,
  type AnyPiece,
  isGrounded,
  isRacing,
  isRobot,
  isRunning,
  pieceOf,
  robotOf,
  tileUnder,
  toward,
} from './table';
import {
  barsArrival,
  collide,
  comeDown,
  isAloft,
  isStuck,
  type Move,
  movesOf,
  moveTogether,
  passPortal,
  relocate,
  rowFor,
  slideOn,
  struggle,
  turnPiece,
} from './travel';

const BY_CARD: Why = { cause: 'card', rule: 'RR-MOVE-1' };
const PUSHED: Why = { cause: 'push', rule: 'RR-MOVE-3' };

/** The step that runs a card as printed. */
export function runCard(seat: string, card: Card): Extract<RallyTask, { step: 'runCard' }> {
  const kind = kindOf(card);
  return {
    step: 'runCard',
    seat,
    card,
    steps: CARD_KINDS[kind].steps,
    side: kind === 'backUp' ? 'back' : 'front',
    fly: false,
  };
}

/** RR-XEL-2, RR-XEL-3: how many squares forward a movement card jumps. */
export function jumpLength(kind: CardKind): number {
  return kind === 'backUp' ? 2 : CARD_KINDS[kind].steps + 2;
}

/** RR-XEL-2 to RR-XEL-4: where a teleporter sends a piece that runs this card, if it does. */
export function jumpFor(known: RallyReader, piece: AnyPiece, card: Card): Square | undefined {
  if (CARD_KINDS[kindOf(card)].steps === 0 || !known.value('teleporter', piece)) return undefined;
  if (isRobot(piece) && (piece.flying || isStuck(piece))) return undefined;
  const arrival = step(piece, piece.facing, known.value('jump', { kind: kindOf(card) }));
  return barsArrival(known, piece, arrival) ? undefined : arrival;
}

/** RR-XEL-14 */
function scorch(context: RallyContext, robot: Robot): void {
  if (!tileUnder(context, robot)?.flamer?.includes(context.table.phase)) return;
  context.schedule({ step: 'damage', seat: robot.seat, amount: 1, cause: 'flamer', rule: 'RR-XEL-14' });
}

/** RR-XEL-6, RR-XEL-12 */
function stepsLost(context: RallyContext, robot: Robot): number {
  const tile = tileUnder(context, robot);
  const oil = tile?.floor === 'oil';
  if (robot.flying || !(oil || isWater(tile))) return 0;
  context.emit({
    type: 'slowed',
    rule: oil ? 'RR-XEL-12' : 'RR-XEL-6',
    seat: robot.seat,
    cause: oil ? 'oil' : 'water',
  });
  return 1;
}

function movesFor(context: RallyContext, ids: readonly string[], direction: Direction): Move[] {
  const moves: Move[] = [];
  for (const id of ids) {
    const piece = pieceOf(context, id);
    if (piece) moves.push({ piece, direction });
  }
  return moves;
}

/** RR-MOVE-4, RR-XEL-7, RR-XEL-16: what swallows a piece where it is. */
function swallowedBy(known: RallyReader, piece: AnyPiece): Why | undefined {
  const tile = tileUnder(known, piece);
  if (!tile) return { cause: 'edge', rule: 'RR-MOVE-4' };
  if (!known.value('pit', piece) || isAloft(known, piece)) return undefined;
  return tile.trapDoor ? { cause: 'trapDoor', rule: 'RR-XEL-16' } : { cause: 'pit', rule: 'RR-MOVE-4' };
}

type MovementStep =
  'runRegister' | 'runCard' | 'drive' | 'pushed' | 'rotate' | 'fly' | 'land' | 'shove' | 'slide' | 'enter';

export const movementSteps: Steps<RoboRally, MovementStep> = {
  // If the option that combined two cards has stopped working, the first runs alone.
  runRegister(context, { seat }) {
    if (!isRunning(robotOf(context, seat))) return;
    const { cards, option } = context.value('orders', { seat });
    const combined =
      option !== null && working(context, seat, option) && optionRule(context, option).runCombined?.(seat, cards);
    if (combined) {
      announce(context, seat, option);
      context.schedule(...combined);
    } else if (cards[0] !== undefined) context.schedule(runCard(seat, cards[0]));
  },

  runCard(context, { seat, card, steps, side, fly }) {
    const robot = robotOf(context, seat);
    if (!isRacing(robot)) return;
    context.emit({ type: 'cardRan', rule: 'RR-MOVE-1', seat, card });
    const { quarters } = CARD_KINDS[kindOf(card)];
    const arrival = jumpFor(context, robot, card);
    const direction = toward(robot, side);
    if (quarters !== 0) {
      context.schedule({ step: 'rotate', seat, quarters, cause: 'card', rule: 'RR-MOVE-1' });
      scorch(context, robot);
    } else if (arrival) {
      relocate(context, robot, arrival, { cause: 'teleporter', rule: 'RR-XEL-2' });
      passPortal(context, robot);
      context.schedule({ step: 'enter', piece: robot.id, fell: false });
    } else if (fly) context.schedule({ step: 'fly', seat, direction, steps, ...BY_CARD });
    else if (steps > 0)
      context.schedule({
        step: 'drive',
        seat,
        direction,
        steps: steps - stepsLost(context, robot),
        cause: 'card',
        rule: 'RR-MOVE-1',
      });
  },

  drive(context, args) {
    const { seat, direction, steps, cause, rule, moved = [], touched = [] } = args;
    const robot = robotOf(context, seat);
    if (steps <= 0 || !isRacing(robot)) return slideOn(context, movesFor(context, moved, direction));
    const row = rowFor(context, robot, direction, steps > 1);
    const moves = row.blockedBy ? [] : movesOf(row, direction);
    if (row.blockedBy === 'ramp' || (row.climbs && !row.blockedBy))
      context.emit({ type: 'slowed', rule: 'RR-XEL-10', seat, cause: 'ramp' });
    if (row.blockedBy === 'wall') {
      const oneWay = tileUnder(context, robot)?.oneWay?.includes(direction);
      context.emit({ type: 'blocked', rule: oneWay ? 'RR-XEL-17' : 'RR-MOVE-2', ...about(context, robot), direction });
    }
    if (row.blockedBy === 'stuck') struggle(context, row.pieces);
    moveTogether(context, moves, (piece) => (piece === robot ? args : PUSHED));

    const other = row.pieces[1];
    const touches = other !== undefined && isRobot(other) && !touched.includes(other.id);
    if (touches) context.schedule({ step: 'pushed', seat, other: other.seat, direction });
    const used = row.climbs && !row.blockedBy ? 2 : 1;
    const left = row.blockedBy && row.blockedBy !== 'stuck' ? 0 : steps - used;
    const slippery = elementsOf(context.fixed.course).has('oil');
    if (left <= 0 && !slippery) return;
    const shifted = slippery ? moves.map(({ piece }) => piece.id).filter((id) => !moved.includes(id)) : [];
    context.schedule({
      step: 'drive',
      seat,
      direction,
      cause,
      rule,
      steps: left,
      moved: shifted.length > 0 ? shifted.concat(moved) : moved,
      touched: touches ? [...touched, other.id] : touched,
    });
  },

  pushed: () => undefined,

  rotate(context, args) {
    const robot = robotOf(context, args.seat);
    if (isRacing(robot)) turnPiece(context, robot, args.quarters, args);
  },

  // RR-FLY-2
  fly(context, args) {
    const { seat, direction, rule } = args;
    const robot = robotOf(context, seat);
    context.schedule({ ...args, step: 'drive' });
    if (!isGrounded(robot)) return;
    robot.flying = true;
    context.emit({ type: 'tookOff', rule, seat });
    context.schedule({ step: 'land', seat, direction });
  },

  // RR-FLY-2 to RR-FLY-4. A portal beneath it has had its say already, when the robot flew in.
  land(context, { seat, direction }) {
    const robot = robotOf(context, seat);
    if (!isRacing(robot) || !robot.flying) return;
    const way = direction ?? robot.facing;
    robot.flying = false;
    const bounced = comeDown(context, robot, way);
    if (bounced) passPortal(context, robot);
    context.emit({ type: 'landed', rule: 'RR-FLY-2', seat });
    context.schedule({ step: 'enter', piece: robot.id, fell: false });
    if (direction || bounced) slideOn(context, [{ piece: robot, direction: way }]);
  },

  // RR-ELEM-2, RR-BOPT-29
  shove(context, args) {
    const tries = args.shoves.flatMap(({ piece, direction }) => movesFor(context, [piece], direction));
    const rows = tries.map(({ piece, direction }) => ({ row: rowFor(context, piece, direction, false), direction }));
    struggle(context, new Set(rows.flatMap(({ row }) => (row.blockedBy === 'stuck' ? row.pieces : []))));
    const free = rows.filter(({ row }) => !row.blockedBy).map(({ row, direction }) => movesOf(row, direction));
    const all = free.flat();
    const clashes = (move: Move): boolean =>
      all.some((other) =>
        other.piece === move.piece ? other.direction !== move.direction : collide(context, move, other),
      );
    const sound = free.filter((moves) => !moves.some(clashes)).flat();
    const moves = sound.filter(({ piece }, index) => sound.findIndex((other) => other.piece === piece) === index);
    moveTogether(context, moves, () => args);
    slideOn(context, moves);
  },

  // RR-XEL-12
  slide(context, { piece: id, direction }) {
    const piece = pieceOf(context, id);
    const onOil = (one: AnyPiece): boolean => tileUnder(context, one)?.floor === 'oil';
    if (!piece || !isRobot(piece) || piece.flying) return;
    const row = rowFor(context, piece, direction, false);
    if (row.blockedBy || !row.pieces.every(onOil)) return;
    const moves = movesOf(row, direction);
    moveTogether(context, moves, () => ({ cause: 'oil', rule: 'RR-XEL-12' }));
    slideOn(context, moves);
  },

  enter(context, { piece: id, fell }) {
    const piece = pieceOf(context, id);
    if (!piece) return;
    const doom = swallowedBy(context, piece);
    if (!isRobot(piece)) {
      if (doom) return removeDevice(context, piece, doom);
    } else {
      if (doom) return context.schedule({ step: 'destroy', seat: piece.seat, ...doom });
      if (fell) context.schedule({ step: 'damage', seat: piece.seat, amount: 2, cause: 'fall', rule: 'RR-XEL-8' });
      scorch(context, piece);
    }
    if (context.table.devices.length > 0) context.schedule({ step: 'sense', piece: id });
  },
};
