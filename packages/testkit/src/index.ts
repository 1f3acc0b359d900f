/**
 * Conformance checks and scenario helpers, for game and plugin authors. They work with any test runner.
 * @module @houserules/testkit
 */
export { conformance } from './conformance/conformance';
export { ConformanceError, type ConformanceOptions, type ConformanceReport } from './conformance/options';
export { playGame, type PlayedGame, type Player, playthrough } from './play-game';
export { type Scene, scene, type SceneOptions } from './scene';
