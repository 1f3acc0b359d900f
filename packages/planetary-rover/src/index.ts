/**
 * Planetary Rover: the game, its house rules, its files and its calculators.
 * @module @houserules/planetary-rover
 */
export type { RoverActions, RoverDecisions } from './actions';
export { type CardRule, nameOf } from './content/cards';
export { parseDeck, parseScenario } from './content/parse';
export { SCENARIOS } from './content/scenarios';
export { deckSchema, type ScenarioInput, scenarioSchema } from './content/schemas';
export { type Ground, type Terrain, terrainOf } from './content/terrain';
export type { RoverEvents } from './events';
export { planetaryRover } from './game';
export type { RoverOptions, RoverPosition } from './options';
export * from './plugins';
export type { HiddenStackAdds, HiddenStackState } from './plugins/hidden-stack';
export { type ProgramResult, runProgram } from './rules/program';
export { handOf, scenarioOf } from './rules/table';
export type { BaseCard, Card, Deck, Fixed, Scenario, Seen, Site, Table } from './state';
export type { PlanetaryRover, RoverContext, RoverReader, RoverSteps, RoverValues } from './types';
