/**
 * Measures what a house rule does: a fair search bot, and simulations with honest intervals.
 * @module @houserules/lab
 */
export { type Comparison, type Difference, isFlagged, merge, type Simulation } from './comparison';
export type { CompareOptions, Conditions, GameSummary, Metric, Player, Rules, RunOptions } from './experiment';
export type { Estimates } from './moments';
export { compare, simulate } from './run';
export { randomBot, searchBot, type SearchOptions } from './search-bot';
export type { Failure } from './tally';
