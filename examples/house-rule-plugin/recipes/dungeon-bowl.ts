import { dungeonBowl } from '@houserules/dungeon-bowl';

/** Amends a step. */
export const friendlyMatch = dungeonBowl.plugin({
  id: 'friendly-match',
  version: '1.0.0',
  summary: 'In a friendly, a casualty is only knocked out, so no roster is harmed in play.',
  before: {
    injured: (_context, { result }) => (result === 'casualty' ? { amend: { result: 'knockedOut' } } : undefined),
  },
});
