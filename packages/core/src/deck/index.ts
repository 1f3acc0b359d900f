/**
 * Piles of cards, as pure functions over plain JSON.
 * @module @houserules/core/deck
 */
export { deal, draw } from './draw';
export { drawOdds } from './draw-odds';
export {
  backsOf,
  cardsIn,
  discard,
  faceDown,
  faceDownOf,
  type FaceDownPile,
  ordered,
  type OrderedPile,
  type Pile,
  remove,
  reshuffle,
  shuffle,
  size,
} from './pile';
export { arrangements, selections } from './ways';
