import type { Sentences } from '@houserules/core';
import { describeSquare, type Direction, type Pose, type Square } from '@houserules/core/board';
import { counted, inWords } from '@houserules/core/words';
import { listCards, nameOf } from './content/program-cards';
import type { Card, Setting } from './state';
import type { RoboRally } from './types';

/** The piece that an event is about: its id, and its seat's name or its kind of device. */
export interface About {
  piece: string;
  name: string;
}

export interface RallyEvents {
  turnStarted: { turn: number };
  phaseStarted: { phase: number };
  /** Other seats get it without `cards`. */
  dealt: { seat: string; count: number; cards?: Card[] };
  programmed: { seat: string };
  /** For a stored card, `setting` is `true`. */
  optionProgrammed: { seat: string; option: string; setting: Setting };
  powerDownAnnounced: { seat: string };
  poweredDown: { seat: string };
  revealed: About & { cards: Card[] };
  /** `card` is given if the register is face up. */
  cardReplaced: { seat: string; register: number; card?: Card };
  cardRan: { seat: string; card: Card };
  moved: About & { from: Square; to: Square; cause: string };
  turned: About & { from: Direction; to: Direction; cause: string };
  blocked: About & { direction: Direction };
  /** A step was lost to `water`, `oil` or a `ramp`, or because the robot is `stuck`. */
  slowed: { seat: string; cause: string };
  tookOff: { seat: string };
  landed: { seat: string };
  weaponChosen: { seat: string; weapon: string | null };
  /** `seat` is `null` for a board laser. `mods` are the options that changed or aimed a main laser. */
  fired: { seat: string | null; weapon: string; from: Square; to: Square; targets: string[]; mods: string[] };
  /** One point. `damage` is the new total. */
  damaged: { seat: string; damage: number; cause: string };
  locked: { seat: string; register: number };
  unlocked: { seat: string; register: number };
  repaired: { seat: string; damage: number };
  destroyed: { seat: string; cause: string; lives: number };
  reentered: { seat: string; at: Pose; damage: number; virtual: boolean };
  materialized: { seat: string };
  tagged: { seat: string; checkpoint: number };
  archived: { seat: string; at: Square };
  finished: { seat: string; place: number };
  optionGained: { seat: string; option: string };
  optionLost: { seat: string; option: string; cause: string };
  optionUsed: { seat: string; option: string };
  optionRefilled: { seat: string; option: string };
  devicePlaced: About & { at: Pose; owner: string | null };
  deviceRemoved: About & { cause: string };
  blast: { at: Square; strength: number; cause: string };
}

export function settingInWords(setting: Setting): string {
  if (setting === null || setting === true) return setting ? 'on' : 'off';
  return typeof setting === 'string' ? `to the ${setting}` : `for phase ${setting.join(' and ')}`;
}

export const sentences: Sentences<RoboRally> = {
  turnStarted: ({ turn }) => `Turn ${turn} begins.`,
  phaseStarted: ({ phase }) => `Phase ${phase} begins.`,
  dealt: ({ seat, count, cards }) => `${seat} gets ${cards ? listCards(cards) : counted(count, 'card')}.`,
  programmed: ({ seat }) => `${seat} has filled the registers.`,
  optionProgrammed: ({ seat, option, setting }) => `${seat} sets ${inWords(option)} ${settingInWords(setting)}.`,
  powerDownAnnounced: ({ seat }) => `${seat} will be powered down next turn.`,
  poweredDown: ({ seat }) => `${seat} is powered down, and loses all damage.`,
  revealed: ({ name, cards }) => `${name} shows ${listCards(cards)}.`,
  cardReplaced: ({ seat, register, card }) =>
    `Register ${register} of ${seat} gets ${card ? nameOf(card) : 'another card'}.`,
  cardRan: ({ seat, card }) => `${seat} runs ${nameOf(card)}.`,
  moved: ({ name, to, cause }) => `${name} moves to ${describeSquare(to)} (${inWords(cause)}).`,
  turned: ({ name, to, cause }) => `${name} turns to face ${to} (${inWords(cause)}).`,
  blocked: ({ name, direction }) => `${name} cannot move ${direction}.`,
  slowed: ({ seat, cause }) => `${seat} loses a step (${cause}).`,
  tookOff: ({ seat }) => `${seat} takes off.`,
  landed: ({ seat }) => `${seat} lands.`,
  weaponChosen: ({ seat, weapon }) => `${seat} readies the ${inWords(weapon ?? 'main laser')}.`,
  fired: ({ seat, weapon, to, targets }) =>
    `The ${inWords(weapon)}${seat === null ? '' : ` of ${seat}`} hits ${targets.join(' and ') || describeSquare(to)}.`,
  damaged: ({ seat, damage, cause }) => `${seat} takes a point of damage (${inWords(cause)}), and has ${damage}.`,
  locked: ({ seat, register }) => `Register ${register} of ${seat} locks.`,
  unlocked: ({ seat, register }) => `A lock comes off register ${register} of ${seat}.`,
  repaired: ({ seat, damage }) => `${seat} repairs a point of damage, and has ${damage}.`,
  destroyed: ({ seat, cause, lives }) =>
    `${seat} is destroyed (${inWords(cause)}), and ${lives > 0 ? `has ${lives} ${lives > 1 ? 'lives' : 'life'} left` : 'is out'}.`,
  reentered: ({ seat, at, damage, virtual }) =>
    `${seat} re-enters${virtual ? ', virtual,' : ''} on ${describeSquare(at)} facing ${at.facing} with ${damage} damage.`,
  materialized: ({ seat }) => `${seat} turns real.`,
  tagged: ({ seat, checkpoint }) => `${seat} tags checkpoint ${checkpoint}.`,
  archived: ({ seat, at }) => `${seat} moves the archive to ${describeSquare(at)}.`,
  finished: (event) => `${event.seat} finishes in place ${event.place}.`,
  optionGained: ({ seat, option }) => `${seat} gains ${inWords(option)}.`,
  optionLost: ({ seat, option, cause }) => `${seat} loses ${inWords(option)} (${inWords(cause)}).`,
  optionUsed: ({ seat, option }) => `The ${inWords(option)} of ${seat} acts.`,
  optionRefilled: ({ seat, option }) => `${seat} refills ${inWords(option)}.`,
  devicePlaced: ({ name, at }) => `${name} is put on ${describeSquare(at)}.`,
  deviceRemoved: ({ name, cause }) => `${name} leaves the board (${inWords(cause)}).`,
  blast: ({ at, strength, cause }) => `A blast of ${strength} (${inWords(cause)}) goes off on ${describeSquare(at)}.`,
};
