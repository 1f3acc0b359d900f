import { copyJson } from '../json';
import type { AnyAction } from '../types/messages';
import type { OpenDecision } from '../types/state';
import { isLegal } from './check';
import type { Draft } from './draft';
import { legal } from './listing';
import { seatIndex } from './reading';
import { lookUp } from './rulebook';

function standingAnswer(draft: Draft, decision: OpenDecision): AnyAction | undefined {
  for (const { kind, when, answer } of draft.known.personal[seatIndex(draft.known, decision.seat)]?.standing ?? []) {
    if (kind !== decision.kind || !Object.keys(when).every((key) => decision[key] === when[key])) continue;
    const action = { seat: decision.seat, ...copyJson(answer) };
    if (isLegal(draft, action, decision)) return action;
  }
  return undefined;
}

function forcedAnswer(draft: Draft, decision: OpenDecision): AnyAction | undefined {
  let only: AnyAction | undefined;
  // Plain loops, since this runs at most decisions and a generator costs more than the checks do.
  for (const rule of lookUp(draft.book.decisions, 'decision', decision.kind).actions) {
    for (const fields of rule.candidates(draft, decision)) {
      const action = legal(draft, rule, decision, fields);
      if (action && only) return undefined;
      only ??= action;
    }
  }
  return only;
}

/** Answers the open decisions that need not be put to their seats. */
export function answerUnasked(draft: Draft): void {
  const { decisions } = draft.known;
  draft.fresh = false;
  for (let index = 0; index < decisions.length; index++) {
    const decision = decisions[index] as OpenDecision;
    if (decision.answered) continue;
    const { standing, skipIfForced } = lookUp(draft.book.decisions, 'decision', decision.kind);
    const answer =
      (standing && standingAnswer(draft, decision)) ||
      (skipIfForced?.(draft, decision) && forcedAnswer(draft, decision));
    if (answer) decisions[index] = { answered: true, answer, ...decision };
  }
}

/** Reopens suspended decisions. A stored answer that has since become illegal is asked for again. */
export function restoreDecisions(draft: Draft): void {
  const state = draft.known;
  state.decisions = (state.suspended.at(-1) ?? []).map((decision) => {
    const { answered: _, answer, ...open } = decision;
    return answer && isLegal(draft, answer, decision) ? decision : (open as OpenDecision);
  });
  state.suspended = state.suspended.slice(0, -1);
  draft.fresh = true;
}
