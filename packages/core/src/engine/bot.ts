import type { Chance } from '../chance/chance';
import type { GameTypes } from '../types/game-types';
import type { Game } from '../types/game';
import type { Action, Answer, Decision } from '../types/messages';
import type { View } from '../types/state';

/** Chooses an action for the view's seat, under any house rules. `undefined` if the seat has nothing to decide. */
export type Bot<Base extends GameTypes> = <G extends GameTypes & Pick<Base, 'id'>>(
  game: Game<G>,
  view: View<G>,
  chance: Chance,
) => Action<G> | undefined;

/** Offers answers to a decision, best first. It may offer none for a decision that it does not know. */
export type Strategy<G extends GameTypes> = (
  game: Game<G>,
  view: View<G>,
  decision: Decision<G>,
  chance: Chance,
) => Iterable<Answer<G>>;

/** A bot that takes the first legal answer on offer, or else the default action, so house rules cannot stall it. */
export function defineBot<G extends GameTypes>(strategy: Strategy<G>): Bot<G> {
  const bot = (game: Game<G>, view: View<G>, chance: Chance): Action<G> | undefined => {
    const decision = game.pending(view).find(({ seat }) => seat === view.seat);
    if (!decision) return undefined;
    for (const answer of strategy(game, view, decision, chance)) {
      const action = { seat: decision.seat, ...answer } as Action<G>;
      if (!game.check(view, action)) return action;
    }
    return game.defaultAction(view, decision.seat);
  };
  return bot as unknown as Bot<G>;
}
