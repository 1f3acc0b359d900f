/**
 * RoboRally with Armed & Dangerous: the game, its house rules, its files, and the means to write cards for it.
 * @module @houserules/roborally
 */
export type { Choice, Entry, RallyActions, RallyDecisions } from './actions';
export { DAMAGE_ORDER } from './cards/defence';
export { offerFor } from './cards/driving';
export { type OptionCard, optionCard, type OptionCardFactory } from './cards/option-card';
export { BOARDS } from './content/boards';
export { COURSES } from './content/courses';
export { CARD_KINDS, type CardKind, isMovement, kindOf, nameOf, PROGRAM_CARDS } from './content/program-cards';
export type { DeviceRule, OptionRule, WeaponRule } from './content/rules';
export { buildCourse } from './course/course';
export { stepsToCheckpoint } from './course/distance';
export { parseBoard, parseCourse } from './course/parse';
export { type Board, boardSchema, type CourseInput, courseSchema, type PlacedBoard } from './course/schemas';
export {
  type BeltKind,
  type Course,
  type Edge,
  edgeAt,
  type Floor,
  type Layout,
  type Tile,
  tileAt,
} from './course/tile';
export type { About, RallyEvents } from './events';
export { roborally } from './game';
export type { DevicePosition, RallyOptions, RallyPosition, RobotPosition } from './options';
export * from './plugins';
export type { CheckpointDiceAdds } from './plugins/checkpoint-dice';
export type { DeluxeAdds } from './plugins/deluxe-option-package';
export type { LockChitsAdds, LockChitsState } from './plugins/fire-control-lock-chits';
export type { ArchiveMarkerState } from './plugins/superior-archive-marker';
export { type Preview, type PreviewPhase, previewProgram } from './front-end/preview';
export { runProgram, type SoloResult } from './front-end/solo';
export { type NewDevice, placeDevice, removeDevice } from './rules/devices';
export { announce, heldBy, pointing, spend, tokensDue, userOf, working } from './rules/held';
export { lineOfFire } from './rules/line-of-fire';
export { runCard } from './rules/movement';
export { discardCards, drawCards } from './rules/registers';
export {
  deviceOf,
  devicesOf,
  isRacing,
  isReal,
  isRunning,
  pieceOf,
  robotOf,
  setEffect,
  type Race,
  toward,
} from './rules/table';
export type { Card, Device, Fixed, Held, Piece, Register, Robot, Seen, Setting, Side, Table } from './state';
export type {
  Beam,
  Blast,
  Harm,
  Laser,
  Line,
  Orders,
  RallyContext,
  RallyReader,
  RallySteps,
  RallyTask,
  RallyValues,
  RoboRally,
  Seat,
  Shot,
  Shove,
  Why,
} from './types';
