import { createRequire } from 'node:module';
import type { Game, State } from 'boardgame.io';
import type * as Internal from 'boardgame.io/internal';

// boardgame.io's subpaths do not resolve under Node's ESM.
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  'boardgame.io/internal',
) as typeof Internal;

export interface Reducer<G> {
  start: State<G>;
  move(state: State<G>, player: string, type: string, ...args: unknown[]): State<G>;
}

/** A boardgame.io game as its bare reducer, with no client or server around it. */
export function reducerOf<G>(definition: Game<G>, numPlayers: number): Reducer<G> {
  const game = ProcessGameConfig(definition);
  const reduce = CreateGameReducer({ game });
  return {
    start: InitializeGame({ game, numPlayers }),
    move: (state, playerID, type, ...args) =>
      reduce(state, { type: 'MAKE_MOVE', payload: { type, args, playerID } }) as State<G>,
  };
}
