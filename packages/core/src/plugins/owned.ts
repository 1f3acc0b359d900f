import type { Reading } from '../engine/reading';
import { RuleError } from '../errors';
import type { LoadedPlugin } from './define-plugin';

export function blame(plugin: LoadedPlugin, where: string, error: unknown): unknown {
  if (error instanceof RuleError && error.code === 'pluginFailed') return error;
  const reason = error instanceof Error ? error.message : String(error);
  return new RuleError('pluginFailed', `Plugin "${plugin.id}" failed in ${where}: ${reason}`, {
    details: { plugin: plugin.id, where },
    cause: error,
  });
}

/** Like {@link blame}, but what the caller's `Chance` or the engine threw passes through as it is. */
export function blameIn(context: Reading, plugin: LoadedPlugin, where: string, error: unknown): unknown {
  return error === context.notOurs ? error : blame(plugin, where, error);
}

/** Calls plugin code that takes no context, so that a throw names the plugin. */
export function asPlugin<T>(plugin: LoadedPlugin, where: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw blame(plugin, where, error);
  }
}

export type Owned<Result = unknown> = (context: Reading, a?: unknown, b?: unknown) => Result;

/** Wraps a plugin's function so that it finds its `own` and `settings` in the context, and a throw names it. */
export function owned<Result>(plugin: LoadedPlugin, where: string, call: (...args: never[]) => Result): Owned<Result> {
  const inner = call as Owned<Result>;
  return (context, a, b) => {
    const outer = context.owner;
    context.owner = plugin;
    try {
      return inner(context, a, b);
    } catch (error) {
      throw blameIn(context, plugin, where, error);
    } finally {
      context.owner = outer;
    }
  };
}

/** Like {@link owned}, for a function whose result is lazy: each item is made as the plugin too. */
export function ownedList(plugin: LoadedPlugin, where: string, call: (...args: never[]) => unknown): Owned {
  const start = owned(plugin, where, call);
  const advance = owned(plugin, where, (_: unknown, items: Iterator<unknown>) => items.next());
  return (context, decision) => {
    const list = start(context, decision) as Iterable<unknown>;
    if (Array.isArray(list)) return list;
    const items = list[Symbol.iterator]();
    return { [Symbol.iterator]: () => ({ next: () => advance(context, items) }) };
  };
}
