import { matchName, must, type Problem, problemsAt, type SetupInput, unknownName } from '@houserules/core';
import { sameSquare, type Square } from '@houserules/core/board';
import { DEFAULT_COURSE } from '../content/courses';
import { REGISTERS } from '../content/program-cards';
import { buildCourse, readCourse } from '../course/course';
import { type Course, tileAt } from '../course/tile';
import type { RallyPosition, RobotPosition } from '../options';
import type { Fixed, Held, Robot, Table } from '../state';
import type { RoboRally } from '../types';
import { locksDue } from './damage';
import { newDevice } from './devices';
import { newHeld } from './held';
import { changeRegister, EMPTY_REGISTER, gatherDeck } from './registers';

type Input = SetupInput<RoboRally>;

function optionsOf({ options = [] }: RobotPosition): { id: string; tokens?: number; mark?: string }[] {
  return options.map((option) => (typeof option === 'string' ? { id: option } : option));
}

function unknown(what: string, name: string | undefined, names: Iterable<string>, path: string): Problem[] {
  const all = [...names];
  const known = name === undefined || (what === 'seat' ? all.includes(name) : matchName(name, all));
  return known ? [] : [{ path, message: unknownName(what, name, all) }];
}

function repeats(what: string, items: readonly (string | number)[], path: string): Problem[] {
  const twice = new Set(items.filter((item, index) => items.indexOf(item) < index));
  return [...twice].map((item) => ({ path, message: `The ${what} ${item} is used twice.` }));
}

function footing(course: Course, square: Square | undefined, path: string): Problem[] {
  const floor = square ? tileAt(course, square)?.floor : 'open';
  return floor && floor !== 'pit' ? [] : [{ path, message: 'This square is a pit, or off the board.' }];
}

function robotProblems({ seats, content }: Input, course: Course, robots: RobotPosition[], index: number): Problem[] {
  const robot = must(robots[index]);
  const path = `robots[${index}]`;
  const crowded = robots.slice(0, index).some((other) => sameSquare(other, robot) && !other.virtual && !robot.virtual);
  const locks = (robot.locked ?? []).map(({ register }) => register);
  const faults = [
    crowded && 'Two real robots share this square.',
    (robot.tagged ?? 1) >= course.checkpoints.length && 'This robot has finished already.',
    locks.length > (robot.damage ?? 0) && 'This robot has more locks than damage.',
  ];
  return [
    ...faults.flatMap((message) => (message ? { path, message } : [])),
    ...footing(course, robot, path),
    ...footing(course, robot.archive, `${path}.archive`),
    ...repeats('register', locks, `${path}.locked`),
    ...optionsOf(robot).flatMap(({ id, mark }, at) => [
      ...unknown('option', id, content.options.keys(), `${path}.options[${at}]`),
      ...unknown('seat', mark, seats, `${path}.options[${at}].mark`),
    ]),
  ];
}

function optionId({ content }: Input, name: string): string {
  return matchName(name, content.options.keys()) ?? name;
}

function positionProblems(input: Input, course: Course, { robots, devices = [] }: RallyPosition): Problem[] {
  const { seats, content } = input;
  const cards = robots.flatMap(({ hand = [], locked = [] }) => [...hand, ...locked.map(({ card }) => card)]);
  return [
    ...(robots.length === seats.length ? [] : [{ path: 'robots', message: 'Give one robot for each seat.' }]),
    ...robots.flatMap((_, index) => robotProblems(input, course, robots, index)),
    ...repeats('card', cards, 'robots'),
    ...repeats(
      'option',
      robots.flatMap(optionsOf).map(({ id }) => optionId(input, id)),
      'robots',
    ),
    ...devices.flatMap((device, index) => [
      ...(tileAt(course, device) ? [] : [{ path: `devices[${index}]`, message: 'This square is off the board.' }]),
      ...unknown('device', device.kind, content.devices.keys(), `devices[${index}].kind`),
      ...unknown('seat', device.owner, seats, `devices[${index}].owner`),
      ...unknown('seat', device.target, seats, `devices[${index}].target`),
    ]),
  ];
}

export function validate(input: Input): Problem[] {
  const { course: plan = DEFAULT_COURSE, optionDeck, position } = input.options;
  const { course, problems } = readCourse(plan);
  const listed = Array.isArray(optionDeck) ? optionDeck : [];
  return [
    ...problemsAt('course', problems),
    ...listed.flatMap((id, index) => unknown('option', id, input.content.options.keys(), `optionDeck[${index}]`)),
    ...repeats(
      'option',
      listed.map((id) => optionId(input, id)),
      'optionDeck',
    ),
    ...(course && position ? problemsAt('position', positionProblems(input, course, position)) : []),
  ];
}

/** RR-SET-1, RR-SET-3 */
function newRobot(input: Input, course: Course, seat: string, index: number): Robot {
  const start: RobotPosition = { ...must(course.checkpoints[0]), facing: 'N', virtual: true };
  const given = input.options.position?.robots[index] ?? start;
  const { x, y, facing, virtual = false, damage = 0, tagged = 1, hand = [], poweredDown = false } = given;
  const options = optionsOf(given).map(({ id, tokens, mark = null }): Held => {
    const held = newHeld(input, optionId(input, id));
    return { ...held, tokens: tokens ?? held.tokens, mark };
  });
  const robot: Robot = {
    id: `robot-${index}`,
    seat,
    x,
    y,
    facing,
    status: 'racing',
    virtual,
    flying: false,
    stuck: 0,
    lives: given.lives ?? input.options.lives ?? 3,
    damage,
    tagged,
    archive: given.archive ?? must(course.checkpoints[tagged - 1]),
    poweredDown: false,
    downNextTurn: poweredDown,
    hand: poweredDown ? [] : hand,
    registers: REGISTERS.map(() => EMPTY_REGISTER),
    options,
    weapon: null,
    effects: {},
  };
  for (const { register, card } of given.locked ?? [])
    changeRegister(robot, register, { cards: [card], locked: true, faceUp: true });
  for (const register of locksDue(robot)) changeRegister(robot, register, { locked: true });
  return robot;
}

/** RR-OPT-1 */
function optionDeckOf(input: Input): string[] {
  const { optionDeck = 'all' } = input.options;
  if (Array.isArray(optionDeck)) return optionDeck.map((name) => optionId(input, name));
  return [...input.content.options].flatMap(([id, rule]) => (optionDeck === 'base' && rule.expansion ? [] : id));
}

export function setup(input: Input): { fixed: Fixed; table: Table } {
  const { seats, options, content } = input;
  const course = buildCourse(options.course ?? DEFAULT_COURSE);
  const robots = seats.map((seat, index) => newRobot(input, course, seat, index));
  const held = robots.flatMap((robot) => robot.options.map(({ id }) => id));
  const table: Table = {
    turn: (options.position?.turn ?? 1) - 1,
    phase: 0,
    revealed: 0,
    robots,
    devices: [],
    devicesMade: 0,
    deck: [],
    discards: [],
    optionDeck: optionDeckOf(input).filter((id) => !held.includes(id)),
    optionDiscards: [],
    places: [],
  };
  for (const device of options.position?.devices ?? []) {
    newDevice(table, { ...device, kind: must(matchName(device.kind, content.devices.keys())) });
  }
  gatherDeck(table);
  const {
    materialize = 'turn',
    backUpJumps = 'forward',
    unlock = 'choice',
    lockedWhileDown = 'old',
    playForPlaces = false,
    startingOptions = 0,
  } = options;
  const fromStart = !options.position;
  return {
    fixed: { course, fromStart, materialize, backUpJumps, unlock, lockedWhileDown, playForPlaces, startingOptions },
    table,
  };
}
