import { AFTER, BEFORE, type Marker, RESUME } from '../engine/agenda';
import type { AnyState, Rulebook } from '../engine/rulebook';
import { quote, RuleError } from '../errors';
import { canonicalJson, copyJson } from '../json';
import type { LoadedPlugin } from '../plugins/define-plugin';
import { asPlugin } from '../plugins/owned';
import type { OldSave } from '../types/definition';
import type { AnyTypes } from '../types/game-types';
import type { AnyTask } from '../types/messages';
import type { Snapshot } from '../types/state';
import type { SaveHeader } from './envelope';

type SavedPlugin = SaveHeader['plugins'][number];

function mismatch(code: string, message: string, plugin?: string): RuleError {
  return new RuleError(code, message, { details: plugin === undefined ? {} : { plugin } });
}

function versionParts(version: string): number[] {
  return version.split('.', 3).map((part) => parseInt(part, 10));
}

function compareVersions(a: string, b: string): number {
  const others = versionParts(b);
  return versionParts(a).reduce((order, part, index) => order || part - (others[index] ?? 0), 0);
}

function checkPlugin(saved: SavedPlugin, plugin: LoadedPlugin | undefined): void {
  const name = `plugin ${quote(saved.id)} ${saved.version}`;
  if (!plugin) throw mismatch('missingPlugin', `This save needs ${name}, which the game lacks.`, saved.id);
  if (compareVersions(saved.version, plugin.version) > 0) {
    throw mismatch('newerSave', `This save needs ${name}, which is newer than the game's ${plugin.version}.`, saved.id);
  }
  if (versionParts(saved.version)[0] !== versionParts(plugin.version)[0] && !plugin.definition.migrate) {
    throw mismatch('noMigration', `This save has ${name}, and version ${plugin.version} cannot migrate it.`, saved.id);
  }
}

/** Refuses a save of another game, or with other plugins. */
export function checkFit({ definition, plugins }: Rulebook, header: SaveHeader): void {
  const { id, version } = header.game;
  if (id !== definition.id) throw mismatch('wrongGame', `This is a save of ${quote(id)}, not "${definition.id}".`);
  if (version > definition.version) {
    throw mismatch(
      'newerSave',
      `This save has rules version ${version} of ${id}, newer than the game's ${definition.version}.`,
    );
  }
  for (const saved of header.plugins)
    checkPlugin(
      saved,
      plugins.find((plugin) => plugin.id === saved.id),
    );
  const extra = plugins.find((plugin) => !plugin.builtIn && !header.plugins.some((saved) => saved.id === plugin.id));
  if (extra)
    throw mismatch('extraPlugin', `This save was made without plugin "${extra.id}", which the game has.`, extra.id);
}

/** The game's own steps on an agenda, those inside the engine's entries included. */
export function tasksOf(agenda: readonly AnyTask[]): AnyTask[] {
  return agenda.flatMap((entry) => {
    if (entry.step === RESUME) return [];
    return entry.step === BEFORE || entry.step === AFTER ? (entry as Marker).task : entry;
  });
}

/** The state itself, and the earlier ones that other seats see during a private decision. */
export function snapshotsOf(state: AnyState): Snapshot<AnyTypes>[] {
  return state.held ? [state, state.held.before, ...state.held.answered.map(({ before }) => before)] : [state];
}

function migrateGame({ definition }: Rulebook, old: OldSave, from: number): void {
  for (let version = from; version < definition.version; version++) {
    const migration = definition.migrations?.[version];
    if (!migration)
      throw mismatch('noMigration', `${definition.name} cannot migrate a save of rules version ${version}.`);
    migration(old);
  }
}

function migratePlugin(plugin: LoadedPlugin, saved: SavedPlugin, old: OldSave): void {
  const save = { ...old, own: old.plugins[plugin.id], settings: copyJson(saved.settings) };
  const older = compareVersions(saved.version, plugin.version) < 0;
  if (older) asPlugin(plugin, 'migrate', () => plugin.definition.migrate?.(save, saved.version));
  if (plugin.definition.state) old.plugins[plugin.id] = save.own;
  [old.fixed, old.table] = [save.fixed, save.table];
  // A setting that an older version did not have takes the game's value.
  const settings = canonicalJson(older ? { ...plugin.settings, ...save.settings } : save.settings);
  if (settings !== canonicalJson(plugin.settings)) {
    const message = `This save has plugin "${plugin.id}" set to ${settings}, but the game has ${canonicalJson(plugin.settings)}.`;
    throw mismatch('otherSettings', message, plugin.id);
  }
}

/** Brings a freshly parsed state up to the game's and the plugins' versions, in place. */
export function migrate(book: Rulebook, header: SaveHeader, state: AnyState): void {
  const { fixed } = state;
  // Last of all the state itself, so that its `fixed` is the one that is kept.
  for (const snapshot of snapshotsOf(state).reverse()) {
    const { table, plugins, agenda, decisions, suspended } = snapshot;
    const old: OldSave = {
      fixed: snapshot === state ? fixed : copyJson(fixed),
      table,
      plugins,
      tasks: tasksOf(agenda),
      decisions: [decisions, ...suspended].flat(),
    };
    migrateGame(book, old, header.game.version);
    for (const plugin of book.plugins) {
      const saved = header.plugins.find(({ id }) => id === plugin.id);
      if (saved) migratePlugin(plugin, saved, old);
    }
    snapshot.table = old.table;
    state.fixed = old.fixed;
  }
}
