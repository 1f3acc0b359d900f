import { must, pickOne, type Steps } from '@houserules/core';
import { type Car, type CarId, NEVER, type Person, type PersonId } from '../state';
import type { ChariotsBase, ChariotsContext } from '../types';
import { dropStance } from './orders';
import { rollSkill } from './rolls';
import { carOf, changePerson, personOf, without } from './table';

/** A person takes no more actions this round, and a declared one that is not locked goes too. */
export function benchForRound(context: ChariotsContext, id: PersonId): void {
  const { round } = context.table;
  const { car } = personOf(context, id);
  changePerson(context, id, { acted: round, leapt: round });
  if (car !== null && carOf(context, car).driver === id) dropStance(carOf(context, car));
}

/** CR-REKT-5: row 22 cancels only the actions that are not yet executed. */
export function stun(context: ChariotsContext, car: Car): void {
  for (const person of car.aboard) benchForRound(context, person);
  context.emit({ type: 'stunned', rule: 'CR-REKT-3', car: car.id });
}

/** A random person aboard rolls SURVIVE or HANG ON. */
export function testOneAboard(context: ChariotsContext, car: CarId, step: 'survive' | 'hangOn'): void {
  const { aboard } = carOf(context, car);
  const person = aboard.length > 1 ? pickOne(context, aboard, 'person aboard') : aboard[0];
  if (person !== undefined) context.schedule({ step, person });
}

/** Takes a person from wherever they are. Leaving a car ends their melee. */
function relocate(context: ChariotsContext, id: PersonId, to: Pick<Person, 'car' | 'at' | 'dead'>): void {
  const { car: from } = personOf(context, id);
  changePerson(context, id, { ...to, meleeUntil: NEVER });
  if (from === null) return;
  const car = carOf(context, from);
  car.aboard = without(car.aboard, id);
  if (car.driver === id) {
    car.driver = null;
    dropStance(car);
  }
  context.schedule({ step: 'settle', car: from });
}

export const peopleSteps: Steps<ChariotsBase, 'embark' | 'survive' | 'hangOn' | 'strand' | 'kill'> = {
  embark(context, { person, car: id, invited }) {
    const car = carOf(context, id);
    relocate(context, person, { car: id, at: null, dead: false });
    car.aboard = [...car.aboard, person];
    context.emit({ type: 'embarked', rule: invited ? 'CR-CREW-6' : 'CR-CREW-5', person, car: id });
  },

  // CR-DICE-2
  survive(context, { person }) {
    if (!rollSkill(context, person, 'survive').success) context.schedule({ step: 'kill', person });
  },

  hangOn(context, { person }) {
    if (!rollSkill(context, person, 'hangOn').success) context.schedule({ step: 'strand', person });
  },

  // CR-CREW-6
  strand(context, { person }) {
    const { at } = carOf(context, must(personOf(context, person).car));
    relocate(context, person, { car: null, at, dead: false });
    context.emit({ type: 'stranded', rule: 'CR-CREW-6', person, at });
  },

  // CR-WIN-3
  kill(context, { person }) {
    const { seat } = personOf(context, person);
    relocate(context, person, { car: null, at: null, dead: true });
    context.emit({ type: 'killed', rule: 'CR-DICE-2', person });
    if (isOut(context, seat)) context.emit({ type: 'teamOut', rule: 'CR-WIN-3', seat });
  },
};

/** CR-WIN-3 */
export function isOut({ table }: Pick<ChariotsContext, 'table'>, seat: string): boolean {
  return table.people.every((person) => person.seat !== seat || person.dead);
}
