import { planetaryRover } from '@houserules/planetary-rover';

/** Changes a value. */
export const efficiencyBonus = planetaryRover.plugin({
  id: 'efficiency-bonus',
  version: '1.0.0',
  summary: 'A scenario that ends on its first day is worth one more point.',
  values: { points: (points, { table }) => (table.day === 1 ? points + 1 : points) },
});
