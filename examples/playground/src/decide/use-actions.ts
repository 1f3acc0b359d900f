import type { Action, Game, GameTypes, View } from '@houserules/core';
import { useMemo } from 'react';

/** Enough for every order of a hand of nine program cards. */
export const MOST_ACTIONS = 20_000;

/** The viewer's legal actions. */
export function useActions<G extends GameTypes>(game: Game<G>, view: View<G>): Action<G>[] {
  return useMemo(() => {
    const actions: Action<G>[] = [];
    for (const action of game.actions(view, view.seat ?? '')) if (actions.push(action) === MOST_ACTIONS) break;
    return actions;
  }, [game, view]);
}
