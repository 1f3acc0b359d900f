import {
  type AnyGame,
  anyGame,
  type Catalogue,
  choosePlugins,
  matchName,
  type Plugin,
  RuleError,
  unknownName,
} from '@houserules/core';
import type { Metric, Player } from '../experiment';
import { type Experiment, prepare } from '../run';
import { randomBot, searchBot } from '../search-bot';
import { exportsOf, importModule, isPath, type Module } from './modules';

/** An experiment as the command line describes it. It is plain data, so each worker can load it for itself. */
export interface Request {
  sides: 1 | 2;
  folder: string;
  game: string;
  base: string[];
  with: string[];
  bot?: string[];
  iterations: number;
  metrics?: string;
  setup?: Record<string, unknown>;
  seats?: number;
  games: number;
  from: number;
  seed: string;
  limit: number;
}

const OUR_GAMES = ['planetary-rover', 'roborally', 'dungeon-bowl', 'formula-de', 'chariots-of-rubbish'];

interface Loaded {
  name: string;
  module: Module;
  game: AnyGame;
  folder: string;
}

async function loadGame({ game: given, folder }: Request): Promise<Loaded> {
  const ours = matchName(given, OUR_GAMES);
  const name = ours ? `@houserules/${ours}` : given;
  const module = await importModule(name, folder);
  const game =
    module && exportsOf(module).find(([, value]) => typeof (value as AnyGame | undefined)?.playout === 'function')?.[1];
  if (module && game) return { name, module, game: game as AnyGame, folder };
  const why = module ? `${name} exports no game.` : `No package ${name} is installed.`;
  throw new RuleError(
    'unknownGame',
    `${why} Give a file, a package, or one of: ${OUR_GAMES.map((id) => `@houserules/${id}`).join(', ')}.`,
  );
}

function settingsFrom(text: string | undefined): object | undefined {
  try {
    return text === undefined ? undefined : (JSON.parse(text) as object);
  } catch {
    throw new RuleError('badSettings', `Settings must be JSON, such as turnCap='{"turns":12}', not ${text}.`);
  }
}

/** The plugins, factories and lists of plugins among a module's exports. */
function pluginsIn(module: Module, only: string | undefined, settings: object | undefined): Plugin[] {
  const values = exportsOf(module).filter(([name]) => only === undefined || name === only);
  return [...new Set(values.map(([, value]) => value))].flatMap((value) => {
    const made =
      typeof value === 'function' && ('summary' in value || only !== undefined) ? (value(settings) as unknown) : value;
    return [made]
      .flat(Infinity)
      .filter((plugin): plugin is Plugin => typeof (plugin as Plugin | undefined)?.game === 'string');
  });
}

/** Reads `name`, `./file.js`, `package` or `package#export`, each with an optional `={"settings":…}`. */
async function loadPlugins({ module, game, folder }: Loaded, argument: string): Promise<Plugin[]> {
  const [, name = '', only, json] = /^([^#=]*)(?:#([^=]+))?(?:=(.*))?$/s.exec(argument) ?? [];
  const settings = settingsFrom(json);
  const own = {
    ...(module.houseRules as Catalogue),
    ...(module.presets as Record<string, (settings?: object) => Plugin[]>),
  };
  const ownName = matchName(name, Object.keys(own));
  if (ownName) return pluginsIn(own, ownName, settings);
  const source = await importModule(name, folder);
  if (!source) {
    const names = Object.keys(own);
    const nearest = /Did you mean.*/.exec(unknownName('house rule', name, names))?.[0];
    const message = `"${name}" is no house rule, file or installed package.${nearest ? ` ${nearest}` : ''} ${game.name} has: ${names.join(', ') || 'none'}.`;
    throw new RuleError('unknownPlugin', message);
  }
  const plugins = pluginsIn(source, only, settings).filter((plugin) => plugin.game === game.id);
  if (plugins.length === 0) throw new RuleError('unknownPlugin', `${argument} exports no plugin for ${game.name}.`);
  return plugins;
}

/** The game with these house rules, and any of its own that they require. Of two with one id, the later wins. */
async function withRules(loaded: Loaded, names: string[]): Promise<AnyGame> {
  const chosen = (await Promise.all(names.map((name) => loadPlugins(loaded, name)))).flat();
  const catalogue = (loaded.module.houseRules ?? {}) as Catalogue;
  const required = chosen
    .flatMap(({ requires = [] }) => requires)
    .filter((id) => Object.values(catalogue).some((one) => one.id === id));
  const plugins = new Map([...choosePlugins(catalogue, required), ...chosen].map((plugin) => [plugin.id, plugin]));
  return anyGame(loaded.game.with([...plugins.values()]));
}

async function loadPlayer(
  { name, module, folder }: Loaded,
  choice: string,
  iterations: number,
): Promise<[label: string, Player]> {
  if (choice === 'random') return ['random play', randomBot];
  if (choice === 'search') return [`the search bot (${iterations} iterations)`, searchBot({ iterations })];
  if (choice !== 'game' && !isPath(choice))
    throw new RuleError('unknownBot', unknownName('bot', choice, ['game', 'search', 'random']));
  const source =
    choice === 'game'
      ? module.bot || isPath(name)
        ? module
        : await importModule(`${name}/bot`, folder)
      : await importModule(choice, folder);
  const bot = source?.bot ?? (choice === 'game' ? undefined : source?.default);
  if (typeof bot === 'function') return [choice === 'game' ? "the game's bot" : choice, bot as Player];
  if (choice === 'game') return loadPlayer({ name, module, folder } as Loaded, 'search', iterations);
  throw new RuleError('unknownBot', `${choice} exports no bot.`);
}

async function loadMetrics({ metrics: name, folder }: Request): Promise<Record<string, Metric>> {
  if (name === undefined) return {};
  const metrics = exportsOf((await importModule(name, folder)) ?? {}).filter(
    ([, value]) => typeof value === 'function',
  );
  if (metrics.length === 0) throw new RuleError('badMetric', `${name} exports no functions to use as metrics.`);
  return Object.fromEntries(metrics) as Record<string, Metric>;
}

export async function loadExperiment(request: Request): Promise<Experiment> {
  const loaded = await loadGame(request);
  const all = await withRules(loaded, [...request.base, ...request.with]);
  const players = await Promise.all(
    (request.bot ?? ['game']).map((choice) => loadPlayer(loaded, choice, request.iterations)),
  );
  const rules =
    request.sides === 2 && request.with.length > 0 ? { a: await withRules(loaded, request.base), b: all } : { a: all };
  const experiment = prepare(
    { ...request, ...rules, players: players.map(([, player]) => player), metrics: await loadMetrics(request) },
    request.sides,
  );
  experiment.conditions.players = players.map(([label]) => label).join('; ');
  return experiment;
}
