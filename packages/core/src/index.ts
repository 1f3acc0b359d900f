/**
 * The engine: the game contract, plugins and chance.
 * @module @houserules/core
 */
export { anyOf, type Chance, pickOne, type Question } from './chance/chance';
export { scripted, type ScriptedChance } from './chance/scripted';
export { randomSeed, secure } from './chance/secure';
export { type Seed, seeded } from './chance/seeded';
export { type Bot, defineBot, type Strategy } from './engine/bot';
export { anyGame, asBase, defineGame } from './engine/define-game';
export { must, type Problem, problemsError, type Refusal, refusalError, refuse, RuleError } from './errors';
export {
  conform,
  type Fields,
  type InputOptions,
  listOf,
  parseInput,
  problemsAt,
  shortText,
  wholeNumber,
} from './input/conform';
export { matchName, unknownName } from './input/names';
export { cached, canonicalJson, copyJson, frozen } from './json';
export { type Catalogue, choosePlugins, type PluginChoice } from './plugins/catalogue';
export { builtIn, declared, pluginsFor } from './plugins/define-plugin';
export type * from './types/context';
export type * from './types/definition';
export type * from './types/game';
export type * from './types/game-types';
export type * from './types/messages';
export type * from './types/plugin';
export type * from './types/state';
