import type { Chance } from '../chance/chance';
import { calculate, type Exact, numberOf, rounded } from './exact';
import { countOf, type Faces, facesOf, survivors, triggers, worth } from './faces';
import {
  type Dice,
  type DiceOptions,
  type Explosion,
  type Expression,
  LIMITS,
  type Modifier,
  overLimit,
  type Pool,
  type Selection,
} from './notation';
import { parsed } from './parse';

/** What can happen to a die. `extra` is one that an explosion added. */
export type Fate =
  'rerolled' | 'exploded' | 'extra' | 'penetrated' | 'raised' | 'lowered' | 'dropped' | 'success' | 'failure';

export interface RolledDie {
  /** Such as `d6`. */
  die: string;
  /** What it shows in the end. */
  value: number;
  /** Each face that came up: more than one if it was rerolled or compounded. */
  rolls: number[];
  kept: boolean;
  /** What happened to it, in order. */
  fates: Fate[];
}

/** One `NdX` with its modifiers. */
export interface RolledPool {
  notation: string;
  label?: string;
  total: number;
  dice: RolledDie[];
}

export interface RollResult {
  total: number;
  /** Every die of every pool. */
  dice: RolledDie[];
  pools: RolledPool[];
}

/** Throws one die of a pool. */
type Throw = () => number;

function explode(die: RolledDie, { on, once, compound, penetrate }: Explosion, faces: Faces, next: Throw): RolledDie[] {
  const dice = [die];
  let last = die;
  for (let face = die.value, more = true; more && triggers(on, faces, face); more = !once) {
    face = next();
    last.fates.push('exploded');
    if (!compound) dice.push((last = { die: faces.name, value: 0, rolls: [], kept: true, fates: ['extra'] }));
    if (penetrate) last.fates.push('penetrated');
    last.rolls.push(face);
    last.value += penetrate ? face - 1 : face;
  }
  return dice;
}

/** Highest first. Insertion is several times as quick as `sort` for a handful. */
function rank(dice: RolledDie[]): void {
  if (dice.length > 16) dice.sort((a, b) => b.value - a.value);
  for (let next = 1; next < dice.length; next++) {
    const die = dice[next] as RolledDie;
    let at = next;
    for (; at > 0 && (dice[at - 1] as RolledDie).value < die.value; at--) dice[at] = dice[at - 1] as RolledDie;
    dice[at] = die;
  }
}

function select(kept: RolledDie[], selection: Selection): void {
  const { start, end } = survivors(selection, kept.length);
  rank(kept);
  kept.forEach((die, place) => {
    die.kept = place >= start && place < end;
    if (!die.kept) die.fates = die.fates.length > 0 ? [...die.fates, 'dropped'] : ['dropped'];
  });
}

function modify(dice: RolledDie[], modifier: Modifier, faces: Faces, next: Throw): RolledDie[] {
  if (modifier.kind === 'explode') return dice.flatMap((die) => (die.kept ? explode(die, modifier, faces, next) : die));
  const kept = dice.every((die) => die.kept) ? dice.slice() : dice.filter((die) => die.kept);
  if (modifier.kind === 'select') select(kept, modifier);
  else if (modifier.kind === 'clamp') {
    for (const die of kept.filter(({ value }) => !triggers(modifier, faces, value))) {
      die.fates.push(die.value < modifier.least ? 'raised' : 'lowered');
      die.value = Math.min(modifier.most, Math.max(modifier.least, die.value));
    }
  } else {
    for (const die of kept) {
      for (let more = true; more && triggers(modifier.on, faces, die.value); more = !modifier.once) {
        die.rolls.push((die.value = next()));
        die.fates.push('rerolled');
      }
    }
  }
  return dice;
}

function rollPool(pool: Pool, count: number, faces: Faces, next: Throw): RolledPool {
  let dice = new Array<RolledDie>(count);
  for (let index = 0; index < count; index++) {
    const value = next();
    dice[index] = { die: faces.name, value, rolls: [value], kept: true, fates: [] };
  }
  for (const modifier of pool.modifiers) dice = modify(dice, modifier, faces, next);
  let total = 0;
  for (const die of dice) {
    if (!die.kept) continue;
    total += worth(pool, faces, die.value);
    if (!pool.score) continue;
    if (triggers(pool.score.success, faces, die.value)) die.fates.push('success');
    if (triggers(pool.score.failure, faces, die.value)) die.fates.push('failure');
  }
  return pool.label === undefined
    ? { notation: pool.text, total, dice }
    : { notation: pool.text, label: pool.label, total, dice };
}

/** Rolls notation such as `4d6kh3+2`. Each die is one question to `chance`, under its `[label]` or else its name. */
export function roll(dice: string | Dice, chance: Chance, options?: DiceOptions): RollResult {
  const result: RollResult = { total: 0, dice: [], pools: [] };
  let rolls = 0;
  const evaluate = (node: Expression): Exact => {
    if (node.kind === 'number') return node.value;
    if (node.kind === 'rounding') return rounded(node.how, evaluate(node.of));
    if (node.kind === 'operation')
      return calculate(node.operator, evaluate(node.left), evaluate(node.right), node.column);
    const count = countOf(node, evaluate(node.count));
    const faces = facesOf(node, typeof node.sides === 'string' ? 1 : evaluate(node.sides));
    const pool = rollPool(node, count, faces, () => {
      if (++rolls > LIMITS.rolls) throw overLimit('rolls', node.column);
      return faces.roll(chance, node.label ?? faces.name);
    });
    result.pools = result.pools.length > 0 ? [...result.pools, pool] : [pool];
    result.dice = result.dice.length > 0 ? result.dice.concat(pool.dice) : pool.dice.slice();
    return pool.total;
  };
  result.total = numberOf(evaluate(parsed(dice, options).expression));
  return result;
}
