// A pool's total is found in one of three ways, the quickest that its modifiers allow:
// - nothing is kept or dropped: add one die's spread to itself;
// - the number of dice is fixed when they are selected: go through the faces, counting how many dice show each;
// - otherwise (`4d6!kh3`): follow each different handful of dice, ignoring their order.
import { type Faces, survivors, triggers, worth } from './faces';
import type { Explosion, Modifier, Pool, Selection } from './notation';
import { addWeight, bitsIn, certain, evenly, lcm, type Mixer, type Spread } from './spread';

/** Dice values, highest first, joined by commas. */
type Handful = string;

/** How many plain steps it takes to merge two handfuls. */
const HANDFUL_EFFORT = 12;

/** A way to put the results of several dice together. */
interface Gather<T> {
  none: T;
  both(a: Spread<T>, b: Spread<T>): Spread<T>;
}

function valuesIn(handful: Handful): number[] {
  return handful ? handful.split(',').map(Number) : [];
}

function select(values: number[], selection: Selection): Handful {
  const { start, end } = survivors(selection, values.length);
  return values.slice(start, end).join();
}

function isSelection(modifier: Modifier): modifier is Modifier & Selection {
  return modifier.kind === 'select';
}

export class PoolOdds {
  private readonly values: number[];
  private readonly sums: Gather<number> = { none: 0, both: (a, b) => this.mixer.sum(a, b) };

  constructor(
    private readonly mixer: Mixer,
    private readonly pool: Pool,
    private readonly faces: Faces,
    private readonly depth: number,
  ) {
    mixer.spend(faces.count * 100);
    this.values = Array.from({ length: faces.count }, (_, index) => faces.at(index + 1));
  }

  total(count: number): Spread<number> {
    const { modifiers } = this.pool;
    const first = modifiers.findIndex(isSelection);
    if (first < 0) return this.repeat(this.fresh(this.scorer(modifiers)), count);
    const before = modifiers.slice(0, first);
    const last = modifiers.findLastIndex(isSelection);
    const selections = modifiers.slice(first, last + 1);
    if (selections.every(isSelection) && !before.some((one) => one.kind === 'explode' && !one.compound)) {
      const die = this.fresh(this.through(before, certain, this.sums));
      return this.byFaces(die, count, selections, this.scorer(modifiers.slice(last + 1)));
    }
    const gather = this.handfuls(modifiers[first] as Selection);
    const die = this.fresh(this.through(before, (value) => certain(String(value)), gather));
    const dice = Array.from({ length: count }, () => die).reduce(gather.both, certain(''));
    return this.byHandfuls(dice, modifiers.slice(first));
  }

  private fresh<T>(then: (value: number) => Spread<T>, values = this.values): Spread<T> {
    return this.mixer.chain(evenly(values), then);
  }

  private repeat(die: Spread<number>, count: number): Spread<number> {
    const kinds = die.weights.size;
    this.mixer.foresee((count * (count - 1) * kinds * (kinds - 1)) / 2, (bitsIn(die.scale) * count) / 2);
    return Array.from({ length: count }, () => die).reduce(this.sums.both, certain(0));
  }

  private scorer(modifiers: readonly Modifier[]): (value: number) => Spread<number> {
    return this.through(modifiers, (value) => certain(worth(this.pool, this.faces, value)), this.sums);
  }

  /** What becomes of one die that shows a value, under modifiers that treat each die by itself. */
  private through<T>(
    modifiers: readonly Modifier[],
    end: (value: number) => Spread<T>,
    gather: Gather<T>,
  ): (value: number) => Spread<T> {
    return modifiers.reduceRight((next, modifier) => {
      const known = new Map<number, Spread<T>>();
      const work = this.oneModifier(modifier, next, gather);
      return (value) => known.get(value) ?? (known.set(value, work(value)).get(value) as Spread<T>);
    }, end);
  }

  private oneModifier<T>(
    modifier: Modifier,
    next: (value: number) => Spread<T>,
    gather: Gather<T>,
  ): (value: number) => Spread<T> {
    const { faces } = this;
    if (modifier.kind === 'select') return next;
    if (modifier.kind === 'clamp') return (value) => next(Math.min(modifier.most, Math.max(modifier.least, value)));
    if (modifier.kind === 'reroll') {
      const again = this.fresh(
        next,
        modifier.once ? this.values : this.values.filter((value) => !triggers(modifier.on, faces, value)),
      );
      return (value) => (triggers(modifier.on, faces, value) ? again : next(value));
    }
    if (modifier.compound) {
      const extra = this.extraDice(modifier, certain, this.sums);
      return (value) =>
        triggers(modifier.on, faces, value) ? this.mixer.chain(extra, (more) => next(value + more)) : next(value);
    }
    const extra = this.extraDice(modifier, next, gather);
    return (value) => (triggers(modifier.on, faces, value) ? gather.both(next(value), extra) : next(value));
  }

  /** All that one explosion adds. A chain longer than the depth gets no weight. */
  private extraDice<T>(
    { on, once, penetrate }: Explosion,
    each: (value: number) => Spread<T>,
    gather: Gather<T>,
  ): Spread<T> {
    let extra: Spread<T> = once ? certain(gather.none) : { weights: new Map(), scale: 1n };
    for (let left = once ? 1 : this.depth; left > 0; left--) {
      const rest = extra;
      extra = this.fresh((face) => {
        const die = each(penetrate ? face - 1 : face);
        return triggers(on, this.faces, face) ? gather.both(die, rest) : die;
      });
    }
    return extra;
  }

  /** Goes through the faces from the top. `ways[n]` weighs each total of the kept dice, once `n` dice have a face. */
  private byFaces(
    die: Spread<number>,
    count: number,
    selections: Selection[],
    score: (value: number) => Spread<number>,
  ): Spread<number> {
    let [start, end] = [0, count];
    for (const selection of selections) {
      const kept = survivors(selection, end - start);
      [start, end] = [start + kept.start, start + kept.end];
    }
    const common = [...die.weights.keys()].reduce((scale, face) => lcm(scale, score(face).scale), 1n);
    const scale = die.scale ** BigInt(count) * common ** BigInt(end - start);
    this.mixer.foresee((die.weights.size * count * count) / 2, bitsIn(scale));
    let ways = [new Map([[0, 1n]])];
    for (const [face, weight] of [...die.weights].sort(([a], [b]) => b - a)) {
      const one = this.mixer.sum(score(face), { weights: new Map([[0, common / score(face).scale]]), scale: 1n });
      const sums = [certain(0)];
      while (sums.length <= end - start) sums.push(this.mixer.sum(sums.at(-1) as Spread<number>, one));
      const next = Array.from({ length: count + 1 }, () => new Map<number, bigint>());
      ways.forEach((totals, placed) => {
        for (let showing = 0, factor = 1n; placed + showing <= count; showing++) {
          const added = sums[Math.max(0, Math.min(end, placed + showing) - Math.max(start, placed))] as Spread<number>;
          this.mixer.spend(totals.size * added.weights.size + 1, (placed + showing) * 4);
          for (const [more, likely] of added.weights) {
            for (const [total, sofar] of totals)
              addWeight(next[placed + showing] as Map<number, bigint>, total + more, sofar * likely * factor);
          }
          factor = (factor * weight * BigInt(count - placed - showing)) / BigInt(showing + 1);
        }
      });
      ways = next;
    }
    return { weights: ways[count] ?? new Map(), scale };
  }

  /** If a keep comes next, the dice that it will discard are discarded at once. */
  private handfuls(next?: Modifier | Selection): Gather<Handful> {
    const merge = (a: Handful, b: Handful): Handful => {
      const values = [...valuesIn(a), ...valuesIn(b)].sort((x, y) => y - x);
      return next?.kind === 'select' && next.keep ? select(values, next) : values.join();
    };
    return { none: '', both: (a, b) => this.mixer.join(a, b, merge, HANDFUL_EFFORT) };
  }

  private byHandfuls(dice: Spread<Handful>, modifiers: readonly Modifier[]): Spread<number> {
    const eachDie = <T>(then: (value: number) => Spread<T>, gather: Gather<T>): Spread<T> =>
      this.mixer.chain(dice, (handful) => valuesIn(handful).map(then).reduce(gather.both, certain(gather.none)));
    const [modifier, ...rest] = modifiers;
    if (!modifier || !modifiers.some(isSelection)) return eachDie(this.scorer(modifiers), this.sums);
    if (isSelection(modifier))
      return this.byHandfuls(
        this.mixer.chain(dice, (handful) => certain(select(valuesIn(handful), modifier))),
        rest,
      );
    const gather = this.handfuls(rest[0]);
    return this.byHandfuls(
      eachDie(
        this.through([modifier], (value) => certain(String(value)), gather),
        gather,
      ),
      rest,
    );
  }
}
