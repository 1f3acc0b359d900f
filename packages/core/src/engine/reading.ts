import type { ContentTables } from '../plugins/content';
import type { LoadedPlugin } from '../plugins/define-plugin';
import { blameIn } from '../plugins/owned';
import type { Data } from '../types/game-types';
import type { AnyTask } from '../types/messages';
import { indexOfWaiting, taskAt } from './agenda';
import { type AnyKnown, type AnyView, type Change, lookUp, type Rulebook } from './rulebook';

function changed(reading: Reading, changes: Change[], name: string, value: unknown, args: unknown): unknown {
  const outer = reading.owner;
  try {
    for (let index = 0; index < changes.length; index++) {
      const change = changes[index] as Change;
      reading.owner = change.plugin;
      value = change.run(value, reading, args);
    }
    return value;
  } catch (error) {
    throw blameIn(reading, reading.owner as LoadedPlugin, `values.${name}`, error);
  } finally {
    reading.owner = outer;
  }
}

/** The `Reader` that rules are given. Its functions are bound, so that rules may destructure it. */
export class Reading {
  declare readonly book: Rulebook;
  declare readonly known: AnyKnown;
  declare readonly seats: readonly string[];
  declare readonly referees: readonly string[];
  declare readonly fixed: unknown;
  declare readonly table: unknown;
  declare readonly plugins: Data;
  declare readonly content: ContentTables;
  declare readonly value: (name: string, args?: unknown) => unknown;
  /** The plugin whose code is running. */
  declare owner: LoadedPlugin | undefined;
  /** What the caller's `Chance` threw, which is no plugin's fault. */
  declare notOurs: unknown;

  // Fields are declared and assigned here, because one of these is made for every call and class fields are slower.
  constructor(book: Rulebook, known: AnyKnown) {
    this.book = book;
    this.known = known;
    this.seats = known.seats;
    this.referees = known.referees;
    this.fixed = known.fixed;
    this.table = known.table;
    this.plugins = known.plugins;
    this.content = book.content;
    this.owner = undefined;
    this.notOurs = book;
    // V8 puts a function that is assigned straight to a property in old space, where it keeps the whole state alive.
    const value: Reading['value'] = (name, args) => {
      const { base, changes } = lookUp(book.values, 'value', name);
      const plain = base(this, args);
      return changes.length === 0 ? plain : changed(this, changes, name, plain, args);
    };
    this.value = value;
  }

  get own(): unknown {
    return this.owner && this.plugins[this.owner.id];
  }

  get settings(): unknown {
    return this.owner?.settings;
  }

  get waiting(): (step: string) => AnyTask | undefined {
    return (step) => taskAt(this.known.agenda, indexOfWaiting(this.known.agenda, step));
  }
}

/** A seat's place in the lists that cover players and then referees, or -1. */
export function seatIndex(known: AnyKnown, seat: string): number {
  const player = known.seats.indexOf(seat);
  if (player >= 0) return player;
  const referee = known.referees.indexOf(seat);
  return referee < 0 ? -1 : known.seats.length + referee;
}

/** Whether a state or view holds what `seat` knows. */
export function speaksFor(known: AnyKnown, seat: string): boolean {
  const viewer = (known as Partial<AnyView>).seat;
  return viewer === undefined || viewer === seat || (viewer !== null && known.referees.includes(viewer));
}
