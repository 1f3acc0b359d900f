/**
 * Odds from the rules themselves, under any house rule.
 * @module @houserules/core/odds
 */
export type { BranchOptions, Measure } from './branch';
export { type Estimate, estimateOdds, type EstimateOptions } from './estimate';
export { chanceOf, odds, type OddsOptions } from './exact';
export { oddsOfStep, tryStep } from './one-step';
export type { Odds, Primitive, Rational } from './tally';
export { type NeedsRoll, type RollsResult, setupWithRolls, withRolls } from './with-rolls';
