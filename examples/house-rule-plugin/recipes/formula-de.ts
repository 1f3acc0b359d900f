import { formulaDe } from '@houserules/formula-de';

/** Cancels a step, when a test holds. */
export const cleanStart = formulaDe.plugin({
  id: 'clean-start',
  version: '1.0.0',
  summary: 'Nobody rolls for collisions in the first two rounds, while the pack is bunched.',
  before: { collisions: { when: ({ table }) => table.round <= 2, run: () => 'cancel' } },
});
