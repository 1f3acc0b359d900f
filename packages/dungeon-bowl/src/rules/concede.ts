import { type Actions, refuse } from '@houserules/core';
import type { BowlBase } from '../types';

/** DB-SEQ-5 */
export const concede: Actions<BowlBase>['concede'] = {
  answers: 'anytime',
  check: ({ table }) => (table.result ? refuse('matchOver', 'The match is decided.', 'DB-SEQ-5') : undefined),
  run: ({ schedule, seats }, { seat }) =>
    schedule({ step: 'endMatch', winner: 1 - seats.indexOf(seat), reason: 'conceded', rule: 'DB-SEQ-5' }),
  describe: ({ seat }) => `${seat} concedes.`,
};
