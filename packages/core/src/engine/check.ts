import { quote, type Refusal, refuse } from '../errors';
import type { AnyAction } from '../types/messages';
import type { OpenDecision } from '../types/state';
import { Reading, seatIndex, speaksFor } from './reading';
import type { ActionEntry, AnyKnown, Hook, Rulebook } from './rulebook';
import { readAction, type Shaped } from './shape';
import { asSeenBy } from './view';

/** A legal action, with its rule and the decision that it answers. */
export interface Move extends Shaped {
  decision: OpenDecision | undefined;
}

/** What the game's rules, then its plugins, have against an action. */
export function objection(
  reading: Reading,
  rule: ActionEntry,
  action: AnyAction,
  decision?: OpenDecision,
): Refusal | undefined {
  let refusal = rule.check?.(reading, action, decision);
  for (let index = 0; !refusal && index < rule.refusals.length; index++) {
    refusal = (rule.refusals[index] as Hook).run(reading, action) as Refusal | undefined;
  }
  return refusal;
}

export function isLegal(reading: Reading, action: AnyAction, decision: OpenDecision): boolean {
  const rule = reading.book.actions.get(action.type);
  return rule !== undefined && rule.kinds.includes(decision.kind) && !objection(reading, rule, action, decision);
}

function answering(reading: Reading, rule: ActionEntry, action: AnyAction): Move | Refusal {
  const { known, book } = reading;
  const { seat, decision: id } = action;
  let other: OpenDecision | undefined;
  for (const decision of known.decisions) {
    if (decision.seat !== seat || decision.answered || (id !== undefined && decision.id !== id)) continue;
    if (rule.kinds.includes(decision.kind))
      return objection(reading, rule, action, decision) ?? { rule, action, decision };
    other = decision;
  }
  const { turnRule } = book.definition;
  if (other) {
    const details = { seat, kind: other.kind };
    return refuse(
      'wrongDecision',
      `${seat} must decide "${other.kind}", which ${rule.type} does not answer.`,
      turnRule,
      details,
    );
  }
  if (id !== undefined) return refuse('stale', `Decision ${quote(id)} is no longer open.`, undefined, { decision: id });
  return known.outcome ? gameOver() : refuse('notYourTurn', `${seat} has nothing to decide now.`, turnRule, { seat });
}

function gameOver(): Refusal {
  return refuse('gameOver', 'The game is over.');
}

/** Judges an action that has the right shape. */
export function judge(reading: Reading, { rule, action }: Shaped): Move | Refusal {
  const { known } = reading;
  const { seat } = action;
  if (seatIndex(known, seat) < 0) return refuse('unknownSeat', `There is no seat ${quote(String(seat))}.`);
  if (!speaksFor(known, seat)) return refuse('notYourView', `This view cannot judge the actions of ${seat}.`);
  if (rule.kinds.length > 0) return answering(reading, rule, action);
  const refusal = known.outcome ? gameOver() : objection(reading, rule, action);
  if (refusal) return refusal;
  return known.decisions[0]?.private && rule.type !== 'standing' ? busy() : { rule, action, decision: undefined };
}

function busy(): Refusal {
  return refuse('busy', 'The last action is still being resolved. Try again shortly.');
}

/** The one validator: any value in, and a legal move or a refusal out. */
export function checkAction(book: Rulebook, known: AnyKnown, input: unknown): Move | Refusal {
  const shaped = readAction(book.actions, input);
  if ('code' in shaped) return shaped;
  // While a private decision is open, the other seats are judged on what they still see. Only the delay shows.
  const seen = 'seat' in known ? known : asSeenBy(known, shaped.action.seat);
  const verdict = judge(new Reading(book, seen), shaped);
  return seen === known || 'code' in verdict ? verdict : busy();
}
