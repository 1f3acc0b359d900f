import { anyGame, type AnyGame, must, seeded } from '@houserules/core';
import { checkpointDice, lysatorRules, roborally } from '@houserules/roborally';
import { bot } from '@houserules/roborally/bot';

const RACES = 50;
const MOST_TURNS = 100;

function report(name: string, game: AnyGame, players: number): void {
  const seats = [...'abcdefgh'].slice(0, players);
  let [won, turns, programs, thinking] = [0, 0, 0, 0];
  for (let seed = 1; seed <= RACES; seed++) {
    const chance = seeded(`bots ${seed}`);
    const turnOf = (): number => (state.table as { turn: number }).turn;
    let { state } = game.setup({ seats, seed });
    while (!game.outcome(state) && turnOf() <= MOST_TURNS) {
      const { seat, kind } = must(game.pending(state)[0]);
      const view = game.view(state, seat);
      const began = performance.now();
      const action = must(bot(game as never, view as never, chance));
      if (kind === 'program') [programs, thinking] = [programs + 1, thinking + performance.now() - began];
      state = game.play(state, action as never).state;
    }
    won += game.outcome(state)?.winners.length ?? 0;
    turns += turnOf();
  }
  const figures = `${(turns / RACES).toFixed(1)} turns a race, ${(thinking / programs).toFixed(2)} ms a program`;
  console.log(`${name}, ${players} seats: a winner in ${won} of ${RACES}, ${figures}`);
}

for (const players of [2, 4, 8]) {
  report('Plain', anyGame(roborally), players);
  report('checkpointDice()', anyGame(roborally.with(checkpointDice())), players);
  report('lysatorRules()', anyGame(roborally.with(lysatorRules())), players);
}
