import type { None } from '@houserules/core';
import type { Card } from './state';

export interface RoverDecisions {
  turn: { choices: { hand: Card[]; memory: Card[]; memoryFull: boolean } };
  /** The goals are met: end the scenario for `points`, or extend the mission. */
  extend: { points: number };
  /** The hand is `count` over the day's size. */
  discard: { count: number; choices: { hand: Card[] } };
}

export interface RoverActions {
  handToStack: { card: Card };
  /** `discard` names the memory card that makes room, when memory is full. */
  handToMemory: { card: Card; discard?: Card };
  memoryToStack: { card: Card };
  execute: None;
  endScenario: None;
  extendMission: None;
  discard: { cards: Card[] };
}
