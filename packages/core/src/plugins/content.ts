import type { Data } from '../types/game-types';
import type { LoadedPlugin } from './define-plugin';
import { asPlugin } from './owned';
import { clash } from './select';

export type ContentTables = Record<string, Map<string, unknown>>;

function overrules(plugin: LoadedPlugin, other: LoadedPlugin): boolean {
  return (other.builtIn && !plugin.builtIn) || (plugin.requires ?? []).includes(other.id);
}

/** The base tables with every plugin's entries. Of two plugins that set one entry, one must require the other. */
export function mergeContent(base: Record<string, Data>, plugins: readonly LoadedPlugin[]): ContentTables {
  const tables: ContentTables = Object.fromEntries(
    Object.entries(base).map(([table, entries]) => [table, new Map(Object.entries(entries))]),
  );
  const authors = new Map<string, LoadedPlugin>();
  for (const plugin of plugins) {
    const { content = {} } = plugin.definition;
    const changes =
      typeof content === 'function' ? asPlugin(plugin, 'content', () => content(plugin.settings)) : content;
    for (const [table, entries = {}] of Object.entries(changes)) {
      const merged = (tables[table] ??= new Map());
      for (const [name, entry] of Object.entries(entries)) {
        const key = `${table} "${name}"`;
        const rival = authors.get(key);
        if (rival && overrules(rival, plugin)) continue;
        if (rival && !overrules(plugin, rival)) {
          throw clash(
            'pluginConflict',
            `Plugins "${rival.id}" and "${plugin.id}" both set ${key}.`,
            rival.id,
            plugin.id,
          );
        }
        authors.set(key, plugin);
        if (entry === null) merged.delete(name);
        else merged.set(name, entry);
      }
    }
  }
  return tables;
}
