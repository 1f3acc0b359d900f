import type { D10 } from '../events';
import type { Car, PersonId, Skill } from '../state';
import type { ChariotsContext, RollKind } from '../types';
import { lockStance } from './orders';
import { carOf, statOf } from './table';

export interface CheckOptions {
  modifier?: number;
  disadvantage?: boolean;
}

/** CR-DICE-2: Advantage and Disadvantage cancel, and never stack. */
export function rollD10(context: ChariotsContext, { id: car }: Car, roll: RollKind, disadvantage = false): D10 {
  const better = context.value('advantage', { car, roll });
  const worse = disadvantage || context.value('disadvantage', { car, roll });
  const label = roll === 'movement' ? 'movement' : 'CO check';
  const first = context.die(10, label);
  if (better === worse) return { dice: [first], kept: first };
  const second = context.die(10, label);
  return { dice: [first, second], kept: better ? Math.max(first, second) : Math.min(first, second) };
}

/** CR-DICE-2: says so if the car fails without a roll. */
export function failsOutright(context: ChariotsContext, car: Car): boolean {
  const fails = context.value('failsChecks', { car: car.id });
  if (fails) context.emit({ type: 'checkFailed', rule: 'CR-DICE-2', car: car.id });
  return fails;
}

/** CR-DICE-1: d10+CO. A declared action that affects the roll is locked by it (CR-TURN-5). */
export function rollCheck(context: ChariotsContext, car: Car, roll: RollKind, options: CheckOptions = {}): number {
  const forced = context.value('forcedRoll', { car: car.id });
  if (forced) lockStance(context, carOf(context, forced.by));
  else if (roll === 'opposed' && car.stance?.act === 'evade') lockStance(context, car);
  const { dice, kept } = forced ? { dice: [], kept: forced.roll } : rollD10(context, car, roll, options.disadvantage);
  const total = kept + statOf(context, car, 'CO') + (options.modifier ?? 0);
  context.emit({ type: 'checkRolled', rule: 'CR-DICE-1', car: car.id, dice, kept, total });
  return total;
}

/** CR-DICE-2: an unopposed CO check. */
export function passesCheck(
  context: ChariotsContext,
  car: Car,
  options: CheckOptions & { needs?: number } = {},
): boolean {
  if (failsOutright(context, car)) return false;
  return rollCheck(context, car, 'check', options) >= (options.needs ?? context.value('checkTarget'));
}

/** CR-DICE-2: opposed CO, which `car` must win, so it loses ties. */
export function beats(context: ChariotsContext, car: Car, other: Car, modifier = 0): boolean {
  if (failsOutright(context, car)) return false;
  if (failsOutright(context, other)) return true;
  return rollCheck(context, car, 'opposed', { modifier }) > rollCheck(context, other, 'opposed');
}

/** CR-DICE-1: a d6, passed at or below the skill. */
export function rollSkill(
  context: ChariotsContext,
  person: PersonId,
  skill: Skill,
  modifier = 0,
): { roll: number; success: boolean } {
  const needs = context.value('skill', { person, skill }) + modifier;
  const roll = context.die(6, skill);
  const success = roll <= needs;
  context.emit({ type: 'skillRolled', rule: 'CR-DICE-1', person, skill, roll, needs, success });
  return { roll, success };
}

/** Tells how an order's own dice came out, and passes that on. `orderChances` counts these events. */
export function resolve(context: ChariotsContext, act: string, rule: string, success: boolean): boolean {
  context.emit({ type: 'resolved', rule, act, success });
  return success;
}
