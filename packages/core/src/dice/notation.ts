import { RuleError } from '../errors';
import type { Exact } from './exact';

export const DIALECTS = ['standard', 'roll20', 'foundry'] as const;
export type Dialect = (typeof DIALECTS)[number];

export interface DiceOptions {
  /** The same text means different things in different apps. `standard` unless given. */
  dialect?: Dialect;
}

export const LIMITS = { characters: 1000, dice: 10_000, sides: 1_000_000_000, rolls: 100_000 } as const;

/** The values from `least` to `most`. */
export interface Range {
  least: number;
  most: number;
}

/** A bare `!` or `r` means the top or bottom face, whatever the die. */
export type Trigger = Range | 'top' | 'bottom';

export type Selection = { kind: 'select'; keep: boolean; highest: boolean; count: number };
export type Reroll = { kind: 'reroll'; on: Trigger[]; once: boolean };
export type Explosion = { kind: 'explode'; on: Trigger; once: boolean; compound: boolean; penetrate: boolean };
export type Modifier = (Selection | Reroll | Explosion | ({ kind: 'clamp' } & Range)) & { column: number };

export interface Pool {
  kind: 'pool';
  text: string;
  column: number;
  count: Expression;
  sides: Expression | 'fudge' | 'd66';
  modifiers: Modifier[];
  /** Counts successes, less failures, in place of adding up. */
  score?: { success: Trigger; failure?: Trigger };
  label?: string;
}

export type Operator = '+' | '-' | '*' | '/';
export type Rounding = 'floor' | 'ceil' | 'round';

export type Expression =
  | Pool
  | { kind: 'number'; value: Exact }
  | { kind: 'operation'; operator: Operator; left: Expression; right: Expression; column: number }
  | { kind: 'rounding'; how: Rounding; of: Expression };

/** Notation that has been parsed, to roll many times. */
export interface Dice {
  readonly notation: string;
  readonly dialect: Dialect;
  /** @internal */
  readonly expression: Expression;
}

export function diceError(code: string, message: string, column: number): RuleError {
  return new RuleError(code, `${message} (column ${column})`, { details: { column } });
}

export function overLimit(limit: keyof typeof LIMITS, column: number): RuleError {
  const message = `That is over the limit of ${LIMITS[limit]} ${limit} (column ${column})`;
  return new RuleError('diceLimit', message, { details: { column, limit: LIMITS[limit] } });
}
