/**
 * Dungeon Bowl: the game, its house rules, its files, its calculators, and the kit for writing a skill.
 * @module @houserules/dungeon-bowl
 */
export type { ActionChoices, BowlActions, BowlDecisions, Choice, Question, TurnChoices } from './actions';
export type { BuiltInAdds, DungeonBowl } from './content/built-ins';
export type { HandicapAdds } from './content/handicap-effects';
export { LAYOUTS } from './content/layouts';
export { TEAM_LISTS } from './content/lists';
export { parseDungeon, parseRoster } from './content/parse';
export type { AgilitySteps } from './content/skills/agility';
export type { LeapAdds } from './content/skills/leap';
export type { PassBlockSteps } from './content/skills/pass-block';
export type { GazeAdds } from './content/skills/racial';
export type { Reaction, ReactionSteps } from './content/skills/reactions';
export { adding, type Header, rerolling, skill, trait, weapon } from './content/skills/skill';
export type { StrengthAdds } from './content/skills/strength';
export type { AlwaysHungryAdds, MateThrow, ThrowTeamMateAdds } from './content/skills/throw-team-mate';
export type { BallAndChainAdds } from './content/weapons/ball-and-chain';
export type { BlunderbussAdds } from './content/weapons/blunderbuss';
export type { BombAdds, BombThrow } from './content/weapons/bomb';
export type { ChainsawAdds } from './content/weapons/hand-weapons';
export { dungeonOf } from './dungeon/floor';
export { emptySteps, hasLineOfFlight, isAdjacent, isInPit, isStep, playerAt } from './dungeon/geometry';
export { type DungeonInput, dungeonSchema } from './dungeon/map';
export { reboundPath } from './dungeon/rebound';
export type { BlockDice, BowlEvents, Development } from './events';
export { dungeonBowl } from './game';
export { winningsFor } from './league/after-match';
export { handicapResults } from './league/before-match';
export {
  buyFor,
  draftRoster,
  playerProfile,
  rosterCost,
  rosterProblems,
  starterRoster,
  teamRating,
} from './league/calculators';
export type { RosterCost } from './league/roster';
export { STAFF, STATS } from './league/types';
export type {
  Category,
  Position,
  Purchase,
  Roster,
  RosterInput,
  RosterPlayer,
  Skill,
  Stat,
  Stats,
  TeamList,
  Weapon,
} from './league/types';
export { rosterSchema } from './league/validate';
export type { BowlOptions, BowlPosition, PlacedPlayer } from './options';
export * from './plugins';
export { blockPreview, pathPreview, reachable, type Route } from './front-end/preview';
export { BLOCK_DIE, countBlockDice } from './rules/block';
export { type PlainRoll, rollAtLeast, withModifier, withoutModifier } from './rules/dice';
export {
  ballSquare,
  canUse,
  dropBall,
  has,
  hasUsed,
  holdsBall,
  markersOf,
  markUsed,
  playerOf,
  playersAround,
  relocate,
  setStatus,
  setToken,
  teamOf,
} from './rules/players';
export { type ChoiceOf, chooseOption, choosePlayer, chooseSquare, confirm } from './rules/questions';
export { isUnderPass, passRange } from './rules/range';
export { attempt } from './rules/rolls';
export { ACTION_KINDS, CHORES, STAGES, STATUSES, TRAP_KINDS } from './state';
export type {
  ActionKind,
  Activity,
  Ball,
  Chest,
  Chore,
  Door,
  Dungeon,
  Fixed,
  Match,
  MatchResult,
  Modifier,
  Player,
  PlayerId,
  Reroll,
  Roll,
  Seen,
  Stage,
  Status,
  Table,
  Team,
  Test,
  Tokens,
  Trap,
  TrapKind,
  Turn,
} from './state';
export type {
  Assist,
  Block,
  BlockFace,
  BowlBase,
  BowlContext,
  BowlReader,
  BowlSteps,
  BowlValues,
  FollowUp,
  Furniture,
  Handicap,
  Harm,
  HarmModifiers,
  InjuryResult,
  Pass,
  Push,
  Situation,
} from './types';
