import {
  type Action,
  type AnyGame,
  anyGame,
  type AnyTypes,
  type Chance,
  choosePlugins,
  must,
  type Played,
  type PluginChoice,
  RuleError,
} from '@houserules/core';
import { type GameRecord, resumeRecording } from '@houserules/core/save';
import type { AnyKit } from '../games/kit';

/** A game in progress. Like a state, it is never changed. */
export interface Match {
  kit: AnyKit;
  game: AnyGame;
  record: GameRecord<AnyTypes>;
  /** The state and events after the setup and after each move, for the log, replay and undo. */
  frames: readonly Played<AnyTypes>[];
  bots: readonly string[];
  /** Dice and cards come from a real table. */
  tableMode: boolean;
}

export function gameOf(kit: AnyKit, houseRules: readonly PluginChoice[]): AnyGame {
  return anyGame(kit.game.with(choosePlugins(kit.houseRules, houseRules)));
}

export function humansOf({ record: { state }, bots }: Match): string[] {
  return [...state.seats, ...state.referees].filter((seat) => !bots.includes(seat));
}

/** Takes an action that has passed `check`. */
export function advance(match: Match, action: Action<AnyTypes>, chance?: Chance): Match {
  const recorder = resumeRecording(match.game, match.record);
  const result = recorder.apply(action, { chance });
  if (!result.ok) throw new RuleError(result.refusal.code, result.refusal.message, result.refusal);
  return { ...match, record: recorder.record(), frames: [...match.frames, result] };
}

export interface Undo {
  match: Match;
  /** It takes back a roll or a reveal. */
  sealed: boolean;
}

/** The match before a person's last move, and so before the bots' replies to it. */
export function undoOf(match: Match): Undo | undefined {
  const { record, frames, bots } = match;
  const last = record.moves.findLastIndex(({ action }) => !bots.includes(action.seat));
  const undone = record.moves.slice(last);
  if (last < 0 || undone.length >= frames.length) return undefined;
  const kept = frames.slice(0, -undone.length);
  const before = { ...record, moves: record.moves.slice(0, last), state: must(kept.at(-1)).state };
  return { match: { ...match, record: before, frames: kept }, sealed: undone.some(({ sealed }) => sealed) };
}
