import { declared } from '@houserules/core';
import { scenarioOf } from '../rules/table';
import { plugin } from './plugin';

/** PR-END-5. A scenario played alone has no next one to go on to, so there it is still a loss. */
export const safeExtension = /* @__PURE__ */ plugin({
  id: 'safe-extension',
  version: '1.0.0',
  summary: "Running out of days on an extended mission costs only that scenario's points.",
  adds: declared<{ events: { scenarioForfeited: { name: string } } }>(),
  events: { scenarioForfeited: ({ name }) => `The days run out, and the points of ${name} are lost.` },
  instead: {
    outOfDays: {
      when: ({ table, fixed }) => table.mission === 'extended' && fixed.target !== null,
      run(context) {
        context.table.mission = 'over';
        context.emit({ type: 'scenarioForfeited', rule: 'PR-END-5', name: scenarioOf(context).name });
      },
    },
  },
});
