import { must, type Steps } from '@houserules/core';
import { PROGRAM_CARDS, REGISTERS } from '../content/program-cards';
import type { Card, Register, Robot, Table } from '../state';
import type { RallyContext, RallyReader, RoboRally } from '../types';
import { isRunning, robotOf } from './table';

export const EMPTY_REGISTER: Register = {
  cards: [],
  option: null,
  faceUp: false,
  locked: false,
  substitute: null,
  replaced: 0,
};

/** Registers are numbered from 1. */
export function registerOf<C>(robot: Robot<C>, register: number): Register<C> {
  return must(robot.registers[register - 1], 'a register');
}

export function changeRegister(robot: Robot, register: number, changes: Partial<Register>): void {
  const registers = robot.registers.slice();
  const old = registerOf(robot, register);
  const { cards = old.cards, option = old.option, faceUp = old.faceUp, locked = old.locked } = changes;
  const { substitute = old.substitute, replaced = old.replaced } = changes;
  registers[register - 1] = { cards, option, faceUp, locked, substitute, replaced };
  robot.registers = registers;
}

export function freeRegisters({ value }: RallyReader, seat: string): readonly number[] {
  const locks = value('locks', { seat });
  return locks.length === 0 ? REGISTERS : REGISTERS.filter((register) => !locks.includes(register));
}

export function damageLocks(robot: Robot<unknown>): number[] {
  const locks: number[] = [];
  robot.registers.forEach(({ locked }, index) => {
    if (locked) locks.push(index + 1);
  });
  return locks;
}

export function unlockAll(robot: Robot): void {
  for (const register of damageLocks(robot)) changeRegister(robot, register, { locked: false });
}

/** Every card in a hand or a register, or on an option or a device. */
export function cardsInUse<C>({ robots, devices }: Table<C>): C[] {
  const cards: C[] = [];
  for (const robot of robots) {
    for (const card of robot.hand) cards.push(card);
    for (const register of robot.registers) {
      for (const card of register.cards) cards.push(card);
      if (register.substitute !== null) cards.push(register.substitute);
    }
    for (const held of robot.options) cards.push(...held.cards);
  }
  for (const device of devices) cards.push(...device.cards);
  return cards;
}

/** RR-TURN-2 */
export function gatherDeck(table: Table): void {
  const inUse = cardsInUse(table);
  table.deck = inUse.length === 0 ? PROGRAM_CARDS : PROGRAM_CARDS.filter((card) => !inUse.includes(card));
  table.discards = [];
}

/** RR-CARD-2: draws `count` program cards, or all that there are. */
export function drawCards({ table, pick }: RallyContext, count: number, label: string): Card[] {
  const drawn: Card[] = [];
  let deck = table.deck.slice();
  let weights = deck.map(() => 1);
  while (drawn.length < count && deck.length + table.discards.length > 0) {
    if (deck.length === 0) {
      deck = table.discards.toSorted((a, b) => a - b);
      weights = deck.map(() => 1);
      table.discards = [];
    }
    const card = pick(deck, weights, label);
    drawn.push(card);
    for (let at = deck.indexOf(card) + 1; at < deck.length; at++) deck[at - 1] = deck[at] as Card;
    deck.pop();
    weights.pop();
  }
  table.deck = deck;
  return drawn;
}

export function discardCards({ table }: RallyContext, cards: readonly Card[]): void {
  if (cards.length === 0) return;
  const discards = table.discards.slice();
  for (const card of cards) discards.push(card);
  table.discards = discards;
}

/** RR-OPT-4 */
export function replaceWith(context: RallyContext, robot: Robot, register: number, card: Card, asOf: number): void {
  const { cards, substitute } = registerOf(robot, register);
  if (substitute !== null) discardCards(context, [substitute]);
  if (context.value('locks', { seat: robot.seat }).includes(register)) {
    changeRegister(robot, register, { substitute: card, replaced: asOf });
  } else {
    discardCards(context, cards);
    changeRegister(robot, register, { cards: [card], option: null, substitute: null, replaced: asOf });
  }
}

/** RR-DMG-2, RR-OPT-4: a locked register keeps one card, face up. With `keepAll`, so does every register. */
export function clearRegisters(context: RallyContext, robot: Robot, keepAll: boolean): void {
  if (robot.registers.every((register) => register === EMPTY_REGISTER)) return;
  const locks = context.value('locks', { seat: robot.seat });
  const discards: Card[] = [];
  robot.registers = robot.registers.map((register, index) => {
    if (register === EMPTY_REGISTER) return register;
    const { cards, locked, substitute } = register;
    const keeps = cards.length > 0 && (keepAll || locks.includes(index + 1));
    for (const card of keeps ? cards.slice(1) : cards) discards.push(card);
    if (substitute !== null) discards.push(substitute);
    if (!keeps && !locked) return EMPTY_REGISTER;
    return {
      cards: keeps ? cards.slice(0, 1) : [],
      option: null,
      faceUp: keeps,
      locked,
      substitute: null,
      replaced: 0,
    };
  });
  discardCards(context, discards);
}

export const registerSteps: Steps<RoboRally, 'replaceCard' | 'clearRegisters'> = {
  replaceCard(context, { seat, register, asOf, rule }) {
    const robot = robotOf(context, seat);
    const [card] = isRunning(robot) ? drawCards(context, 1, 'replacement card') : [];
    if (card === undefined) return;
    replaceWith(context, robot, register, card, asOf);
    const shown = register <= context.table.revealed ? { card, reveals: true as const } : {};
    context.emit({ type: 'cardReplaced', rule, seat, register, ...shown });
  },

  clearRegisters(context) {
    for (const robot of context.table.robots)
      clearRegisters(context, robot, context.value('keepsProgram', { seat: robot.seat }));
  },
};
