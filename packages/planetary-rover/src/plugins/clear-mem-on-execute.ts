import { ruleOf } from '../rules/table';
import { plugin } from './plugin';

/** PR-CARD-7. With it, a game may never end. */
export const clearMemOnExecute = /* @__PURE__ */ plugin({
  id: 'clear-mem-on-execute',
  version: '1.0.0',
  summary: 'Clear mem waits in the stack, ends the run when it comes up, and saves the day.',
  values: { actsWhenStacked: (acts, known, { card }) => acts && !ruleOf(known, card).clears },
  after: {
    runCard: {
      when: (context, { card }) => ruleOf(context, card).clears === true,
      run: ({ cancel }) => cancel('advanceMarker'),
    },
  },
});
