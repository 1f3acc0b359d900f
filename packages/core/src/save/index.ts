/**
 * Saves, records, replay and undo.
 * @module @houserules/core/save
 */
export { readHeader, type SaveHeader } from './envelope';
export { type Entry, type GameRecord, loadRecord, type RecordedMove, type Roll, saveRecord } from './record';
export { type Recorder, resumeRecording, startRecording, type UndoOptions } from './recorder';
export { type Divergence, type Replay, replay, replayMoves } from './replay';
export { load, save } from './save';
