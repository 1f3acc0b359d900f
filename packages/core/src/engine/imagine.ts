import type { Chance } from '../chance/chance';
import { positionOf } from '../chance/seeded';
import { RuleError } from '../errors';
import { copyJson } from '../json';
import { owned } from '../plugins/owned';
import type { OpenDecision } from '../types/state';
import { randomAnswer } from './listing';
import { Reading } from './reading';
import type { AnyState, AnyView, Rulebook } from './rulebook';

export function imagineState(book: Rulebook, view: AnyView, chance: Chance): AnyState {
  if (!('seat' in view)) throw new RuleError('notAView', 'imagine takes a view. Make one with view(state, seat).');
  const { seat, seats, referees, fixed, personal, ...changing } = view;
  const copy = copyJson(changing);
  const reading = new Reading(book, { ...view, ...copy });
  const { definition } = book;
  const state: AnyState = {
    seats,
    referees,
    fixed,
    table: definition.imagine ? definition.imagine(reading as never, chance, seat) : copy.table,
    plugins: { ...copy.plugins },
    agenda: copy.agenda,
    decisions: copy.decisions,
    suspended: copy.suspended,
    asked: copy.asked,
    personal: [...seats, ...referees].map(
      (other) => (other === seat && copyJson(personal)) || { asked: 0, standing: [] },
    ),
    outcome: copy.outcome,
    rng: positionOf(chance.die(2 ** 48, 'imagine')),
    held: null,
  };
  for (const plugin of book.stateful) {
    const imagine = plugin.definition.state?.imagine;
    if (imagine) state.plugins[plugin.id] = owned(plugin, 'state.imagine', imagine)(reading, chance, seat);
  }
  const imagined = new Reading(book, state);
  for (const decision of [state.decisions, ...state.suspended].flat() as OpenDecision[]) {
    if (decision.answered) decision.answer ??= randomAnswer(imagined, decision, chance);
  }
  return state;
}
