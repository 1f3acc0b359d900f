import { must, type Steps } from '@houserules/core';
import type { Act } from '../content/types';
import type { CarId, PersonId } from '../state';
import type { ChariotsBase, ChariotsContext } from '../types';
import { atCars } from './driving';
import { benchForRound } from './people';
import { resolve, rollSkill } from './rolls';
import { adjacentCars, carOf, nearestCar, personOf } from './table';

/** The people aboard `to` change only once the newcomer has got past any spikes. */
export function climb({ schedule }: ChariotsContext, person: PersonId, to: CarId, invited = false): void {
  schedule({ step: 'embark', person, car: to, invited }, { step: 'settle', car: to });
}

export const boardingActs: Record<string, Act> = {
  board: {
    name: 'Board',
    rule: 'CR-CREW-5',
    role: 'free',
    aims: (_known, { car }) => car.joined.map((other) => ({ car: other })),
    run: (context, _actor, { by, car }) => climb(context, by, must(car)),
  },
  jump: {
    name: 'Jump',
    rule: 'CR-CREW-5',
    role: 'free',
    aims: (known, { car }) => atCars(adjacentCars(known, car).filter((other) => !car.joined.includes(other.id))),
    run: ({ schedule }, _actor, { by, car }) => schedule({ step: 'jump', person: by, target: must(car) }),
  },
};

export const boardingSteps: Steps<ChariotsBase, 'jump'> = {
  // CR-CREW-5, CR-CREW-6
  jump(context, { person, target }) {
    const rule = 'CR-CREW-5';
    const home = carOf(context, must(personOf(context, person).car));
    const next = nearestCar(context, home, (other, ahead) => other.id !== target && ahead <= 0);
    const roll = context.die(10, 'jump');
    const row = context.value('landing', { person, roll });
    const landing = row === 'nextVehicle' && !next ? 'fall' : row;
    context.emit({ type: 'jumped', rule, person, target, roll, landing });

    const grabs = landing === 'hanging' || landing === 'nextVehicle';
    const lands = grabs ? rollSkill(context, person, 'hangOn').success : landing === 'aboard' || landing === 'tripped';
    resolve(context, 'jump', rule, lands && landing !== 'nextVehicle');
    if (landing === 'tripped' || landing === 'home') benchForRound(context, person);
    if (lands) climb(context, person, landing === 'nextVehicle' ? must(next).id : target);
    else if (landing !== 'home') context.schedule({ step: 'strand', person });
    if (landing === 'wheels') context.schedule({ step: 'survive', person });
  },
};
