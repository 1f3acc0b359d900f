import { carOf, chariotsOfRubbish, stepsToFinish } from '@houserules/chariots-of-rubbish';

/** Changes a test that the rules look up. */
export const catchUp = chariotsOfRubbish.plugin({
  id: 'catch-up',
  version: '1.0.0',
  summary: 'A car a whole Sector behind every other has Advantage on its movement roll.',
  values: {
    advantage(has, known, { car, roll }) {
      if (has || roll !== 'movement') return has;
      const mine = carOf(known, car);
      return known.table.cars.every(
        (other) => other === mine || stepsToFinish(known, mine) >= stepsToFinish(known, other) + 10,
      );
    },
  },
});
