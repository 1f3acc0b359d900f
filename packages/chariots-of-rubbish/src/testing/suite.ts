import { pickOne } from '@houserules/core';
import type { ConformanceOptions } from '@houserules/testkit';
import { bot } from '../bot';
import { CARS, type ChariotsOfRubbish, COURSES, houseRules, parseCar, parseCourse, parseCrew } from '../index';

/** Short and crowded, so that cars keep meeting. */
export const SCRAPYARD = {
  name: 'Scrapyard',
  laps: 2,
  zones: ['S', { sectors: 'I', side: 'M' }, 'R'],
  hazards: [
    { hazard: 'junk', at: '0.0.5' },
    { hazard: 'branch', at: '1.0.2' },
    { hazard: 'oil', at: '1s.0.4' },
    { hazard: 'mine', at: '2.0.3' },
  ],
};

const CREW = {
  racers: [
    { name: 'Zoë', skills: { repair: 3, shoot: 2, melee: 1, hangOn: 4, survive: 4 } },
    { name: 'Max', roll: ['repair' as const] },
  ],
  driver: 1,
};

/** What the tests run briefly, and `npm run fuzz` for long. */
export const suite: ConformanceOptions<ChariotsOfRubbish> = {
  plugins: houseRules,
  player: bot,
  options: ({ seats, chance }) => ({
    course: pickOne(chance, ['Landfill Sprint', 'Swamp Run', SCRAPYARD, SCRAPYARD], 'course'),
    cars: chance.die(3, 'cars') === 1 ? [] : seats.map(() => ({})),
    crews: [CREW],
    ...(chance.die(2, 'gm') === 1 && { gm: 'the GM' }),
  }),
};

/** Each parser with a good file, for `npm run fuzz` to spoil. */
export const formats = [
  { name: 'car', parse: parseCar, sample: JSON.stringify(CARS.dart, null, 2) },
  { name: 'crew', parse: parseCrew, sample: JSON.stringify(CREW, null, 2) },
  { name: 'course', parse: parseCourse, sample: JSON.stringify(COURSES.swampRun, null, 2) },
];
