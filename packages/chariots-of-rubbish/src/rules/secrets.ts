import { type Chance, type Inspector, must, pickOne } from '@houserules/core';
import type { Hazard, Table } from '../state';
import type { ChariotsBase, ChariotsReader } from '../types';
import { findCar, findPerson, onTrack } from './table';
import { trackOf } from './track';

/** CR-SET-3: only hazards not yet met, and other teams' traps, are hidden. */
export function view({ table, referees }: Inspector<ChariotsBase>, seat: string | null): Table {
  const { round, cars, people, teams, terrain, order, acting, plans, lull } = table;
  const isGm = seat !== null && referees.includes(seat);
  const hazards = table.hazards.filter(
    ({ status, owner }) => isGm || status === 'public' || (status === 'trap' && owner === seat),
  );
  return { round, cars, people, teams, hazards, terrain, order, acting, plans, lull };
}

/** About as many hidden hazards as the sample courses have. */
const POSITIONS_PER_HAZARD = 40;

/** Makes up hidden hazards, and a trap for each other team that holds a Trick, away from where the cars stand. */
export function imagine(
  { table, fixed, seats, referees, content }: ChariotsReader,
  chance: Chance,
  seat: string | null,
): Table {
  const kinds = [...content.hazards.keys()];
  const spaces = trackOf(fixed.course)
    .zones.slice(1, -1)
    .flatMap(({ main, side }) => [...main, ...side])
    .filter(({ id }) => table.cars.every((car) => car.at !== id));
  if ((seat !== null && referees.includes(seat)) || kinds.length === 0 || spaces.length === 0) return table;
  const guess = (owner: string | null): Hazard => ({
    hazard: pickOne(chance, kinds, 'imagine'),
    at: must(spaces[chance.die(spaces.length, 'imagine') - 1]).id,
    status: owner === null ? 'hidden' : 'trap',
    owner,
    passed: false,
  });
  const hidden = Array.from({ length: Math.round(spaces.length / POSITIONS_PER_HAZARD) }, () => guess(null));
  const trappers = seats.filter((other, index) => other !== seat && must(table.teams[index]).tricks > 0);
  return { ...table, hazards: [...hidden, ...trappers.map(guess), ...table.hazards] };
}

export function invariants(state: Inspector<ChariotsBase>): string[] {
  const { table, fixed, content } = state;
  const { spaces, laps } = trackOf(fixed.course);
  const faults: string[] = [];
  const expect = (holds: boolean, fault: string): unknown => holds || faults.push(fault);
  for (const car of table.cars) {
    const { id, driver } = car;
    const driven =
      driver === null || (car.aboard.includes(driver) && findPerson(state, driver)?.seat === car.controller);
    const together = car.joined.every(
      (one) => findCar(state, one)?.at === car.at && findCar(state, one)?.joined.includes(id),
    );
    expect(spaces.has(car.at) && car.lap >= 0 && car.lap < laps, `${id} is off the course.`);
    expect(content.bodies.has(car.body) && content.drives.has(car.drive), `${id} has an unknown part.`);
    expect(
      car.faults.every((fault) => content.faults.has(fault)),
      `${id} has an unknown fault.`,
    );
    expect(
      car.aboard.every((person) => findPerson(state, person)?.car === id),
      `${id} lists someone who is elsewhere.`,
    );
    expect(driven, `The driver of ${id} is not one of its controlling team aboard.`);
    expect(together, `${id} is joined to a car that is not with it.`);
    expect(car.place === null || !onTrack(car), `${id} has a place, but is on the track.`);
  }
  for (const { id, car, at, dead } of table.people) {
    const placed = car === null ? at === null || spaces.has(at) : findCar(state, car)?.aboard.includes(id) === true;
    expect(placed && Number(car !== null) + Number(at !== null) + Number(dead) === 1, `${id} is not in one place.`);
  }
  expect(
    table.hazards.every(({ hazard, at }) => content.hazards.has(hazard) && spaces.has(at)),
    'A hazard is unknown or off the course.',
  );
  expect(
    table.teams.every(({ tricks }) => tricks >= 0),
    'A team has overspent its Tricks.',
  );
  return faults;
}
