import * as v from 'valibot';
import { describeProblem, type Refusal, refuse } from '../errors';
import { problemsOf } from '../input/conform';
import { unknownName } from '../input/names';
import { isObject } from '../json';
import type { AnyAction } from '../types/messages';
import type { ActionEntry } from './rulebook';

export interface Shaped {
  rule: ActionEntry;
  /** A copy: the state never holds the caller's objects. */
  action: AnyAction;
}

const FIRST_ISSUE = { abortEarly: true };

/** Turns any value at all into an action of the right shape, or a refusal. */
export function readAction(actions: Map<string, ActionEntry>, input: unknown): Shaped | Refusal {
  try {
    const type = isObject(input) ? input.type : undefined;
    if (typeof type !== 'string') return refuse('malformed', 'An action is an object with a seat and a type.');
    const rule = actions.get(type);
    if (!rule) return refuse('unknownAction', unknownName('action', type, actions.keys()));
    const result = v.safeParse(rule.schema, input, FIRST_ISSUE);
    if (result.success && result.output.type === type) return { rule, action: result.output };
    const problems = problemsOf(result.issues ?? []);
    return refuse('malformed', `Bad ${type} action. ${problems.map(describeProblem).join(' ')}`, undefined, {
      problems,
    });
  } catch {
    // A getter or a proxy in the input threw.
    return refuse('malformed', 'An action must be plain data.');
  }
}
