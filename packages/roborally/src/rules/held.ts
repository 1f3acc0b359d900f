import { must } from '@houserules/core';
import type { Direction } from '@houserules/core/board';
import type { OptionRule } from '../content/rules';
import type { Card, Held, Robot } from '../state';
import type { RallyContext, RallyReader } from '../types';
import { type Race, robotOf, toward } from './table';

export function optionRule({ content }: Pick<RallyReader, 'content'>, option: string): OptionRule {
  return must(content.options.get(option), `the option "${option}"`);
}

export function newHeld(known: Pick<RallyReader, 'content'>, id: string, host: string | null = null): Held {
  return { id, tokens: optionRule(known, id).tokens ?? 0, setting: null, cards: [], mark: null, host };
}

export function hasOptions({ options }: Robot<unknown>): boolean {
  return options.length > 0;
}

/** A robot's option card, working or not. */
export function heldBy<C>(robot: Robot<C>, option: string): Held<C> | undefined {
  for (const held of robot.options) if (held.id === option) return held;
  return undefined;
}

/** A seat's option card, if the seat has it and it is working. Hooks run for everyone, so most begin with this. */
export function working<C extends Card | null>(known: Race<C>, seat: string, option: string): Held<C> | undefined {
  const held = heldBy(robotOf(known, seat), option);
  return held && known.value('works', { seat, option }) ? held : undefined;
}

/** The robot that has an option, if it is working. There is one of each card. */
export function userOf<C extends Card | null>(
  known: Race<C>,
  option: string,
): { robot: Robot<C>; held: Held<C>; seat: string } | undefined {
  for (const robot of known.table.robots) {
    const held = robot.options.length > 0 && heldBy(robot, option);
    if (held) return known.value('works', { seat: robot.seat, option }) ? { robot, held, seat: robot.seat } : undefined;
  }
  return undefined;
}

export function isLoaded(known: RallyReader, held: Held<unknown>): boolean {
  return optionRule(known, held.id).tokens === undefined || held.tokens > 0;
}

/** RR-OPT-2: how many tokens a phase programmed option has for this phase. */
export function tokensDue({ table }: RallyReader, held: Held<unknown> | undefined): number {
  return Array.isArray(held?.setting) ? held.setting.filter((phase) => phase === table.phase).length : 0;
}

/** RR-OPT-3: where an option points. */
export function pointing(robot: Robot<unknown>, { setting }: Held<unknown>): Direction {
  return toward(robot, typeof setting === 'string' ? setting : 'front');
}

/** Tells everyone that an option acts. */
export function announce(context: RallyContext, seat: string, option: string): void {
  context.emit({ type: 'optionUsed', rule: optionRule(context, option).rule, seat, option });
}

/** RR-OPT-3 */
export function spend(context: RallyContext, seat: string, option: string, tokens = 1): void {
  const held = heldBy(robotOf(context, seat), option);
  const rule = optionRule(context, option);
  if (!held || rule.tokens === undefined) return;
  held.tokens = Math.max(0, held.tokens - tokens);
  if (held.tokens === 0 && rule.discardWhenEmpty)
    context.schedule({ step: 'loseOption', seat, option, cause: 'spent', rule: rule.rule });
}

export function optionIds(known: RallyReader, seat: string): string[] {
  return robotOf(known, seat).options.map(({ id }) => id);
}
