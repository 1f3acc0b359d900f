import type { AnyTask } from '../types/messages';

// The engine's own entries on the agenda. They are in saves, so their names are for good.
/** A step that waits for what one of its `before` hooks started. */
export const BEFORE = 'core.before';
/** A step that has run, whose `after` hooks wait for all that it scheduled. */
export const AFTER = 'core.after';
/** Brings back the decisions that an action without a decision put aside. */
export const RESUME = 'core.resume';

export type Marker = AnyTask & {
  task: AnyTask;
  /** The plugin whose hook ran last. */
  done?: string;
};

/** The step that an entry will run. */
export function taskAt(agenda: readonly AnyTask[], index: number): AnyTask | undefined {
  const entry = agenda[index];
  return entry?.step === BEFORE ? (entry as Marker).task : entry;
}

/** Where the next step of this name waits, or -1. */
export function indexOfWaiting(agenda: readonly AnyTask[], step: string): number {
  let index = agenda.length - 1;
  while (index >= 0 && taskAt(agenda, index)?.step !== step) index--;
  return index;
}
