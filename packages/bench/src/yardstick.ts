import {
  type AnyTypes,
  anyGame,
  type Game,
  type GameTypes,
  must,
  seeded,
  type SetupOptions,
  type State,
} from '@houserules/core';
import { perSecond, rates, report, type Work } from './measure';
import { reducerOf } from './peer/boardgame-io';

/** The yardstick: one move of the smallest possible game through boardgame.io's reducer. */
export function yardstick(): Work {
  const { start, move } = reducerOf<{ n: number }>(
    { setup: () => ({ n: 0 }), disableUndo: true, turn: { maxMoves: 1 }, moves: { go: ({ G }) => void G.n++ } },
    2,
  );
  return () => {
    let state = start;
    for (let moves = 0; moves < 100; moves++) state = move(state, state.ctx.currentPlayer, 'go');
    return state.G.n;
  };
}

/** `pending`, `randomAction` and pure `apply`, from 20 seeds. A game restarts when it ends or after `longest` actions. */
export function randomPlay<G extends GameTypes>(
  rules: Game<G>,
  options: Omit<SetupOptions<G>, 'seed'>,
  longest = 2000,
): Work {
  const game = anyGame(rules);
  const starts = Array.from(
    { length: 20 },
    (_, seed) => game.setup({ ...options, seed } as SetupOptions<AnyTypes>).state,
  );
  const chance = seeded('random play');
  let games = 0;
  let taken = 0;
  let state: State<AnyTypes> = must(starts[0]);
  return () => {
    for (let moves = 0; moves < 500; moves++) {
      if (state.outcome || ++taken > longest) [state, taken] = [must(starts[++games % starts.length]), 0];
      const result = game.apply(state, must(game.randomAction(state, must(game.pending(state)[0]).seat, chance)));
      if (!result.ok) throw new Error(result.refusal.message);
      state = result.state;
    }
    return 500;
  };
}

/** Prints how many times as often as the yardstick some work gets done. */
export function reportAgainstYardstick(what: string, work: Work, least: number): void {
  const [ours, theirs] = rates(work, yardstick());
  report(what, ours / theirs, '× the yardstick', { least }, `${perSecond(ours)} against ${perSecond(theirs)}`);
}
