import { wholeNumber } from '@houserules/core';
import * as v from 'valibot';
import { plugin } from './plugin';

/** PR-TURN-6. The game's later edition has three slots. */
export const memorySize = /* @__PURE__ */ plugin({
  id: 'memory-size',
  version: '1.0.0',
  summary: 'Shared memory holds another number of cards: three, unless set.',
  settings: { size: v.optional(wholeNumber(1, 100), 3) },
  values: { memorySize: (_size, { settings }) => settings.size },
});
