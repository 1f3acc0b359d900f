import type { Chance } from '../chance/chance';
import type { Exact } from './exact';
import { diceError, LIMITS, overLimit, type Pool, type Range, type Selection, type Trigger } from './notation';

/** The faces of a die in notation, lowest first. */
export interface Faces {
  name: string;
  count: number;
  /** Counted from 1. */
  at(index: number): number;
  roll(chance: Chance, label: string): number;
}

function run(name: string, count: number, shift: number): Faces {
  return { name, count, at: (index) => index + shift, roll: (chance, label) => chance.die(count, label) + shift };
}

const USUAL = /* @__PURE__ */ new Map([4, 6, 8, 10, 12, 20, 100].map((sides) => [sides, run(`d${sides}`, sides, 0)]));

const D66: Faces = {
  name: 'd66',
  count: 36,
  at: (index) => Math.ceil(index / 6) * 10 + ((index - 1) % 6) + 1,
  roll: (chance, label) => chance.die(6, label) * 10 + chance.die(6, label),
};

export function rangeOf(trigger: Trigger, faces: Faces): Range {
  if (typeof trigger === 'object') return trigger;
  const face = faces.at(trigger === 'top' ? faces.count : 1);
  return { least: face, most: face };
}

export function triggers(on: Trigger | readonly Trigger[] | undefined, faces: Faces, value: number): boolean {
  if (on === undefined) return false;
  if (Array.isArray(on)) return on.some((one: Trigger) => triggers(one, faces, value));
  const { least, most } = rangeOf(on as Trigger, faces);
  return value >= least && value <= most;
}

function coversEveryFace(on: Trigger[], faces: Faces): boolean {
  if (faces.count <= 100)
    return Array.from({ length: faces.count }, (_, index) => faces.at(index + 1)).every((face) =>
      triggers(on, faces, face),
    );
  const ranges = on.map((one) => rangeOf(one, faces)).sort((a, b) => (a.least < b.least ? -1 : 1));
  return ranges.reduce((next, { least, most }) => (least <= next ? Math.max(next, most + 1) : next), 1) > faces.count;
}

/** A pool's faces, once its sides are known. Throws if there is no such die, or a modifier could never end. */
export function facesOf({ sides: kind, modifiers, column }: Pool, sides: Exact): Faces {
  if (typeof sides === 'string' ? /^\d+$/.test(sides) : sides > LIMITS.sides) throw overLimit('sides', column);
  if (typeof sides === 'string' || sides < 1)
    throw diceError('badNotation', `A die cannot have ${sides} sides`, column);
  const faces =
    kind === 'd66' ? D66 : kind === 'fudge' ? run('dF', 3, -2) : (USUAL.get(sides) ?? run(`d${sides}`, sides, 0));
  for (const modifier of modifiers) {
    if (modifier.kind === 'select' || modifier.kind === 'clamp') continue;
    if (!modifier.once && coversEveryFace([modifier.on].flat(), faces)) {
      throw diceError('endlessRoll', `This can never end: every face would ${modifier.kind}`, modifier.column);
    }
  }
  return faces;
}

export function countOf({ column }: Pool, count: Exact): number {
  if (typeof count === 'string' ? /^\d+$/.test(count) : count > LIMITS.dice) throw overLimit('dice', column);
  if (typeof count === 'string' || count < 0) throw diceError('badNotation', `Nobody can roll ${count} dice`, column);
  return count;
}

/** What one kept die adds to its pool's total. */
export function worth({ score }: Pool, faces: Faces, value: number): number {
  return score ? Number(triggers(score.success, faces, value)) - Number(triggers(score.failure, faces, value)) : value;
}

/** The places, highest die first, that survive a keep or drop: from `start` up to but not including `end`. */
export function survivors({ keep, highest, count }: Selection, dice: number): { start: number; end: number } {
  const chosen = Math.min(count, dice);
  const kept = keep ? chosen : dice - chosen;
  return keep === highest ? { start: 0, end: kept } : { start: dice - kept, end: dice };
}
