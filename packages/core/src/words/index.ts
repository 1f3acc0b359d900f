/**
 * Phrases for sentences, and menus made from sentences.
 * @module @houserules/core/words
 */
export * from './narrow';
export * from './phrases';
