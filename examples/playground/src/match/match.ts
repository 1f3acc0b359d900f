import {
  type Action,
  type AnyGame,
  anyGame,
  type AnyTypes,
  type Chance,
  choosePlugins,
  type Played,
  type PluginChoice,
  refusalError,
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
  if (!result.ok) throw refusalError(result.refusal);
  return { ...match, record: recorder.record(), frames: [...match.frames, result] };
}

export interface Undo {
  /** It takes back a roll or a reveal. */
  sealed: boolean;
  take(): Match;
}

/** Takes back a person's last move, and the bots' replies to it. A record that no longer replays has no undo. */
export function undoOf(match: Match): Undo | undefined {
  const { game, record, frames, bots } = match;
  const last = record.moves.findLastIndex(({ action }) => !bots.includes(action.seat));
  if (last < 0 || frames.length <= record.moves.length) return undefined;
  const moves = record.moves.length - last;
  const recorder = resumeRecording(game, record);
  return {
    sealed: !recorder.canUndo({ moves }),
    take() {
      recorder.undo({ force: true, moves });
      return { ...match, record: recorder.record(), frames: frames.slice(0, -moves) };
    },
  };
}
