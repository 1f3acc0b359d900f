/**
 * Runs any Houserules game on boardgame.io 0.50.
 * @module @houserules/boardgame-io
 */
export { type AdapterOptions, type ClientG, type SetupData, toBoardgameIo } from './adapter';
export { guardServer } from './guard';
