import { RuleError } from '../errors';
import type { PluginList } from '../types/plugin';
import type { LoadedPlugin } from './define-plugin';

export function clash(code: string, message: string, ...plugins: string[]): RuleError {
  return new RuleError(code, message, { details: { plugins } });
}

function loaded(game: string, value: unknown): LoadedPlugin {
  const plugin = value as LoadedPlugin | undefined;
  if (!plugin?.definition) {
    const hint = typeof value === 'function' ? ' Call the factory first, as in with(turnCap()).' : '';
    throw clash('badPlugin', `with() takes plugins and lists of plugins.${hint}`);
  }
  if (plugin.game !== game) {
    throw clash('wrongGame', `Plugin "${plugin.id}" is for ${plugin.game}, not ${game}.`, plugin.id);
  }
  return plugin;
}

/** The plugins that will be in force, by id, once they are known to fit together. */
export function selectPlugins(game: string, lists: readonly PluginList[]): LoadedPlugin[] {
  const all = (lists as unknown[]).flat(Infinity).map((value) => loaded(game, value));
  const replaced = new Set(all.flatMap(({ definition }) => definition.replaces ?? []));
  const plugins = all.filter(({ id, builtIn }) => !(builtIn && replaced.has(id)));
  const ids = new Set<string>();
  for (const { id } of plugins) {
    if (ids.has(id)) throw clash('repeatedPlugin', `Two plugins have the id "${id}". Give it once.`, id, id);
    ids.add(id);
  }
  for (const { id, requires = [], conflicts = [] } of plugins) {
    const missing = requires.find((other) => !ids.has(other));
    if (missing) throw clash('missingPlugin', `Plugin "${id}" requires "${missing}". Add it too.`, id, missing);
    const rival = conflicts.find((other) => ids.has(other));
    if (rival) throw clash('pluginConflict', `Plugin "${id}" conflicts with "${rival}". Drop one.`, id, rival);
  }
  return plugins.sort((a, b) => (a.id < b.id ? -1 : 1));
}
