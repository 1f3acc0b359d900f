import type { Values } from '@houserules/core';
import { type Square, squareOf } from '@houserules/core/board';
import { visible } from '../content/program-cards';
import { isPit } from '../course/tile';
import type { Laser, Orders, RoboRally } from '../types';
import { REENTRY_DAMAGE } from './death';
import { heldBy, isLoaded, optionRule, working } from './held';
import { allBeams } from './line-of-fire';
import { jumpLength } from './movement';
import { damageLocks, registerOf } from './registers';
import { deviceOf, isFilled, isRacing, robotOf, tileUnder } from './table';

const NO_SQUARES: readonly Square[] = [];
const NO_ORDERS: Orders = { cards: [], option: null, priority: 0 };

export const values: Values<RoboRally> = {
  // RR-TURN-2
  handSize: (known, { seat }) => 9 - robotOf(known, seat).damage,
  locks: (known, { seat }) => damageLocks(robotOf(known, seat)),
  damaged: (known, { seat }) => robotOf(known, seat).damage > 0,

  // RR-PWR-4
  works(known, { seat, option }) {
    const robot = robotOf(known, seat);
    return isRacing(robot) && (!robot.poweredDown || optionRule(known, option).worksPoweredDown === true);
  },

  // RR-OPT-4, RR-AOPT-29
  orders(known, { seat }) {
    const robot = robotOf(known, seat);
    const { phase, revealed } = known.table;
    if (robot.poweredDown || phase === 0 || revealed < phase) return NO_ORDERS;
    const { cards, option, substitute } = registerOf(robot, phase);
    if (substitute !== null) return { cards: [substitute], option: null, priority: substitute };
    return { cards: visible(cards), option, priority: cards[0] ?? 0 };
  },

  filled: () => NO_SQUARES,
  pit: (known, square) => isPit(tileUnder(known, square), known.table.phase),
  teleporter: (known, square) => tileUnder(known, square)?.floor === 'teleporter',
  jump: (_known, { kind }) => jumpLength(kind),
  aim: (known, { seat }) => robotOf(known, seat).facing,

  // RR-FIRE-1, RR-FIRE-2
  lasers(known, { seat }) {
    const robot = robotOf(known, seat);
    if (robot.weapon !== null) return [];
    let laser: Laser = {
      seat,
      from: squareOf(robot),
      direction: known.value('aim', { seat }),
      damage: 1,
      pierce: 0,
      mods: [],
      cause: 'laser',
      rule: 'RR-FIRE-1',
    };
    for (const { id } of robot.options) {
      const changes = working(known, seat, id) && optionRule(known, id).laserMod?.(laser);
      if (changes) laser = { ...laser, ...changes, mods: [...laser.mods, id] };
    }
    return [laser];
  },
  beams: allBeams,
  mayTag: () => true,
  // RR-FLAG-1
  raceWon: () => true,
  // RR-PWR-3: a robot that is or will be down keeps its program, until a deal finds it powered up.
  keepsProgram(known, { seat }) {
    const robot = robotOf(known, seat);
    return isRacing(robot) && (robot.poweredDown || robot.downNextTurn);
  },
  // RR-DMG-3
  unlockable: (known, { seat }) => damageLocks(robotOf(known, seat)),
  reentryDamage: () => REENTRY_DAMAGE,

  // RR-AOPT-27, RR-VIRT-4, RR-XEL-19
  explosion(known, { seat, option, cause }) {
    const robot = robotOf(known, seat);
    const held = heldBy(robot, option);
    const swallowed = !tileUnder(known, robot) || (!isRacing(robot) && known.value('pit', robot));
    if (!held || !isLoaded(known, held) || robot.virtual || swallowed || cause === 'scrap' || cause === 'spent')
      return 0;
    return optionRule(known, option).explodes ?? 0;
  },

  mayPlace: (known, square) =>
    tileUnder(known, square) !== undefined && !known.value('pit', square) && !isFilled(known, square),
  threatens: (known, { device, seat }) => deviceOf(known, device)?.spares !== seat,
  blowsOnImpact: () => true,
};
