import type { AnyGame, AnyTypes, Question } from '@houserules/core';
import type { RollsResult } from '@houserules/core/odds';

/** The next die or card from a real table, and what has led up to it. */
export interface Need {
  question: Question;
  story: string[];
}

export function needOf(game: AnyGame, result: RollsResult<AnyTypes>, viewer: string | null): Need | undefined {
  if (!result.needs) return undefined;
  return { question: result.needs, story: game.viewEvents(result.events, viewer).slice(-3).map(game.describe) };
}
