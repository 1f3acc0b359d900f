import { quote, RuleError } from '../errors';
import { copyJson } from '../json';
import { owned } from '../plugins/owned';
import type { Data } from '../types/game-types';
import type { AnyEvent } from '../types/messages';
import type { OpenDecision } from '../types/state';
import { Reading, seatIndex } from './reading';
import type { AnyState, AnyView, Rulebook } from './rulebook';

/** The state that a seat's view is built from: while another seat decides in private, the one before the action. */
export function asSeenBy(state: AnyState, seat: string | null): AnyState {
  const { held, referees, decisions } = state;
  if (!held || referees.includes(seat ?? '') || decisions.some((open) => open.seat === seat && !open.answered))
    return state;
  return { ...state, ...(held.answered.find((entry) => entry.seat === seat) ?? held).before, held: null };
}

function viewDecisions(decisions: OpenDecision[], sees: (seat: string) => boolean): OpenDecision[] {
  return decisions.flatMap(({ answer, ...open }) => {
    if (!sees(open.seat)) return open.private ? [] : open;
    return answer ? { ...open, answer } : open;
  });
}

export function viewOf(book: Rulebook, whole: AnyState, seat: string | null): AnyView {
  const index = seat === null ? -1 : seatIndex(whole, seat);
  if (seat !== null && index < 0) {
    throw new RuleError('unknownSeat', `There is no seat ${quote(String(seat))}. A spectator is null.`);
  }
  const state = asSeenBy(whole, seat);
  const reading = new Reading(book, state);
  const sees = (other: string): boolean => other === seat || index >= state.seats.length;
  const { view } = book.definition;
  const plugins: Data = {};
  for (const plugin of book.stateful) {
    const seen = plugin.definition.state?.view;
    plugins[plugin.id] =
      typeof seen === 'function' ? owned(plugin, 'state.view', seen)(reading, seat) : state.plugins[plugin.id];
  }
  // A copy, so that nothing a front end does to its view can reach the state.
  const changing = copyJson({
    table: view === 'public' ? state.table : view(reading as never, seat),
    plugins,
    agenda: state.agenda,
    decisions: viewDecisions(state.decisions, sees),
    suspended: state.suspended.map((decisions) => viewDecisions(decisions, sees)),
    asked: state.asked,
    personal: state.personal[index] ?? null,
    outcome: state.outcome,
  });
  return { seat, seats: state.seats, referees: state.referees, fixed: state.fixed, ...changing };
}

export function viewEvents(events: readonly AnyEvent[], seat: string | null): AnyEvent[] {
  return events.flatMap((event) => {
    if (!event.audience) return event;
    const { audience, otherwise, ...told } = event;
    return seat !== null && audience.includes(seat) ? (told as AnyEvent) : ((otherwise as AnyEvent | undefined) ?? []);
  });
}
