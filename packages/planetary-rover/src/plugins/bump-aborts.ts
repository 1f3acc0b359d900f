import { plugin } from './plugin';

/** PR-MAP-2 */
export const bumpAborts = /* @__PURE__ */ plugin({
  id: 'bump-aborts',
  version: '1.0.0',
  summary: 'Driving into a rock or the edge discards the rest of the stack.',
  after: {
    bump({ skipTo, schedule }) {
      // A card that drives several squares goes no further either.
      skipTo('runStack');
      schedule({ step: 'clearStack', rule: 'PR-MAP-2' });
    },
  },
});
