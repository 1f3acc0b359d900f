import { cached, must } from '@houserules/core';
import type { Fault } from '../content/types';
import type { Car, CarId, Fixed, Person, PersonId, Skills, SpaceId, Stat, Team } from '../state';
import type { ChariotsContext, ChariotsReader } from '../types';
import { atLine, neighbour, offset, type Space, trackOf } from './track';

/** A state, a view, or what a rule is given. */
export type Race = Pick<ChariotsReader, 'fixed' | 'table'>;

/** The list without the first of `item`. */
export function without<T>(list: readonly T[], item: T): T[] {
  const at = list.indexOf(item);
  return list.filter((_, index) => index !== at);
}

export function findCar({ table }: Race, id: CarId): Car | undefined {
  for (const car of table.cars) if (car.id === id) return car;
  return undefined;
}

export function carOf(race: Race, id: CarId): Car {
  return must(findCar(race, id), 'a car of that name');
}

const rosterIndex = /* @__PURE__ */ cached(({ roster }: Fixed) => new Map(roster.map(({ id }, index) => [id, index])));

export function findPerson({ fixed, table }: Race, id: PersonId): Person | undefined {
  const index = rosterIndex(fixed).get(id);
  return index === undefined ? undefined : table.people[index];
}

export function personOf(race: Race, id: PersonId): Person {
  return must(findPerson(race, id), 'a person of that name');
}

export function skillsOf({ fixed }: Race, id: PersonId): Skills {
  return must(fixed.roster[must(rosterIndex(fixed).get(id))]).skills;
}

/** People are shared between states, so a change makes a new record. */
export function changePerson({ fixed, table }: Race, id: PersonId, changes: Partial<Person>): void {
  const index = must(rosterIndex(fixed).get(id));
  const { seat, car, at, dead, acted, leapt, meleeUntil } = must(table.people[index]);
  const people = table.people.slice();
  people[index] = Object.assign({ id, seat, car, at, dead, acted, leapt, meleeUntil }, changes);
  table.people = people;
}

export function teamOf({ table, seats }: ChariotsReader, seat: string): Team {
  return must(table.teams[seats.indexOf(seat)], 'a team');
}

export function peopleOn({ table }: Race, car: Car): Person[] {
  const people: Person[] = [];
  for (const person of table.people) if (person.car === car.id) people.push(person);
  return people;
}

/** The teams aboard: the controlling one, then the rest in seat order. */
export function teamsOn(known: ChariotsReader, car: Car): string[] {
  if (!known.table.people.some((person) => person.car === car.id && person.seat !== car.controller)) {
    return car.aboard.length > 0 ? [car.controller] : [];
  }
  const people = peopleOn(known, car);
  const teams = known.seats.filter((seat) => people.some((person) => person.seat === seat));
  return teams.length > 1 && teams.includes(car.controller)
    ? [car.controller, ...without(teams, car.controller)]
    : teams;
}

export function onTrack(car: Car): boolean {
  return car.past === null;
}

/** Whether a car has an extra, of its own or on loan from a Gadget. */
export function hasExtra(car: Car, extra: string): boolean {
  return car.extra === extra || car.gadget === extra;
}

export function hasFault({ content }: ChariotsReader, car: Car, trait: keyof Fault): boolean {
  return car.faults.length > 0 && car.faults.some((fault) => content.faults.get(fault)?.[trait]);
}

export function weaponWorks(known: ChariotsReader, car: Car): car is Car & { weapon: string } {
  return car.weapon !== null && !hasFault(known, car, 'breaksWeapon');
}

export function statOf(known: ChariotsReader, car: Car, stat: Stat): number {
  return known.value('stat', { car: car.id, stat });
}

export function spaceOf({ fixed }: Race, at: SpaceId): Space {
  return must(trackOf(fixed.course).spaces.get(at), 'a Position on the course');
}

export function terrainAt({ table }: Race, space: Space): string {
  return table.terrain[space.sectorId] ?? space.terrain;
}

/** CR-MAP-3: how far ahead `to` is; below 0 if it is behind, and `undefined` across tracks. */
export function gap(race: Race, from: SpaceId, to: SpaceId): number | undefined {
  return from === to ? 0 : offset(trackOf(race.fixed.course), spaceOf(race, from), spaceOf(race, to));
}

export function isAdjacent(known: ChariotsReader, from: SpaceId, to: SpaceId): boolean {
  return Math.abs(gap(known, from, to) ?? Infinity) <= known.value('adjacent');
}

export function adjacentCars(known: ChariotsReader, car: Car): Car[] {
  return known.table.cars.filter((other) => other !== car && onTrack(other) && isAdjacent(known, car.at, other.at));
}

/** CR-MAP-3: the finish is one step past the last Position of the last lap. */
export function stepsToFinish(race: Race, car: Car): number {
  const { laps, length } = trackOf(race.fixed.course);
  return onTrack(car) ? (laps - 1 - car.lap) * length + spaceOf(race, car.at).toGo : 0;
}

/** CR-TURN-3: the cars on the track, in overall priority. */
export function inPriority(race: Race): Car[] {
  const cars: Car[] = [];
  for (const group of race.table.order) {
    for (const id of group) {
      const car = carOf(race, id);
      if (onTrack(car)) cars.push(car);
    }
  }
  return cars;
}

/** The nearest other car that passes a test, which is given how far ahead it is. Ties go by priority. */
export function nearestCar(race: Race, car: Car, test: (other: Car, ahead: number) => boolean): Car | undefined {
  let nearest: Car | undefined;
  let least = Infinity;
  for (const other of inPriority(race)) {
    const ahead = other === car ? undefined : gap(race, car.at, other.at);
    if (ahead !== undefined && Math.abs(ahead) < least && test(other, ahead))
      [nearest, least] = [other, Math.abs(ahead)];
  }
  return nearest;
}

/** A car and all that are joined to it, directly or not. */
export function convoyOf(race: Race, car: Car): Car[] {
  const convoy = [car];
  for (const member of convoy) {
    for (const id of member.joined) if (!convoy.some((one) => one.id === id)) convoy.push(carOf(race, id));
  }
  return convoy;
}

/** CR-WPN-1: 1 behind on the track, whatever the facing. There is nothing behind the start of a one-lap course. */
export function spaceBehind(race: Race, car: Car): Space | undefined {
  const track = trackOf(race.fixed.course);
  const space = spaceOf(race, car.at);
  return track.laps === 1 && atLine(space, true) ? undefined : neighbour(track, space, true, () => false);
}

/** Leaves a public hazard 1 behind a car. */
export function dropBehind(
  context: ChariotsContext,
  car: Car,
  hazard: string,
  owner: string | null,
  rule: string,
): void {
  const space = spaceBehind(context, car);
  if (space) context.schedule({ step: 'dropHazard', hazard, at: space.id, owner, rule });
}

/** Makes a car GET REKT. `by` is the team that caused it, or `null` for the GM. */
export function getRekt(context: ChariotsContext, car: CarId, damage: number, by: string | null): void {
  context.schedule({ step: 'rekt', car, damage, by, chain: 1 });
}

/** Adds to a car's movement total for this round. */
export function boost(context: ChariotsContext, car: CarId, by: number, rule: string): void {
  carOf(context, car).boost += by;
  context.emit({ type: 'boosted', rule, car, by });
}

export function reverse(context: ChariotsContext, id: CarId, rule: string): void {
  const car = carOf(context, id);
  car.backward = !car.backward;
  context.emit({ type: 'reversed', rule, car: id, backward: car.backward });
}
