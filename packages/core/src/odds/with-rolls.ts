import type { Question } from '../chance/chance';
import { scripted } from '../chance/scripted';
import { refuse, RuleError } from '../errors';
import type { GameTypes } from '../types/game-types';
import type { Game, Result } from '../types/game';
import type { Action } from '../types/messages';
import type { State } from '../types/state';

export type RollsResult<G extends GameTypes> = (Result<G> & { needs?: undefined }) | { ok: false; needs: Question };

/**
 * Takes an action with the dice and cards of a real table. If `rolls` runs short, it says what it `needs` next:
 * call it again with that added. A roll that cannot come up, or one too many, is refused.
 */
export function withRolls<G extends GameTypes>(
  game: Game<G>,
  state: State<G>,
  action: NoInfer<Action<G>>,
  rolls: readonly unknown[],
): RollsResult<G> {
  const chance = scripted(rolls);
  try {
    const result = game.apply(state, action, { chance });
    const left = chance.left();
    if (!result.ok || left.length === 0) return result;
    const message = `The action took ${rolls.length - left.length} rolls, but ${rolls.length} were given.`;
    return { ok: false, refusal: refuse('tooManyRolls', message, undefined, { left }) };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    if (error.code === 'outOfRolls') return { ok: false, needs: error.details.question as Question };
    if (error.code !== 'impossibleRoll') throw error;
    return { ok: false, refusal: refuse(error.code, error.message, undefined, error.details) };
  }
}
