import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { RuleError, scripted, seeded } from '../index';
import { distribution, faceOdds, parseDice, roll, rollFace, sumOfFaces } from './index';

function rolled(notation, dice, dialect = undefined) {
  const chance = scripted(dice);
  const result = roll(notation, chance, { dialect });
  expect(chance.left()).toEqual([]);
  return result;
}

const chances = ({ outcomes }) =>
  Object.fromEntries(outcomes.map(({ value, probability }) => [value, probability.toFraction()]));

describe('roll', () => {
  test.each([
    ['1d20+-5', [12], 7],
    ['1d20--5', [12], 17],
    ['2d4kh1!', [4, 1, 3], 7],
    ['2d4!kh1', [4, 1, 3], 4],
    ['2d2!!', [1, 1], 2],
    ['-3d6', [1, 2, 3], -6],
    ['0d6', [], 0],
    ['-0d6', [], 0],
    ['d%', [100], 100],
    ['4dF', [1, 2, 3, 3], 1],
    ['d66', [3, 5], 35],
    ['d(66)', [40], 40],
    ['d666', [600], 600],
    ['4d6kh3+2', [1, 5, 3, 6], 16],
    ['3d6kl', [4, 2, 6], 2],
    ['3d6dh', [4, 2, 6], 6],
    ['4d6dl1dh1', [1, 5, 3, 6], 8],
    ['2d6kh5', [1, 2], 3],
    ['2d6dl5', [1, 2], 0],
    ['3d6min2max5', [1, 3, 6], 10],
    ['1d6r', [1, 1, 4], 4],
    ['1d6r<3', [2, 1, 3], 3],
    ['1d6r=2', [2, 1], 1],
    ['1d6ro<3', [2, 1], 1],
    ['1d6!5', [5, 6], 11],
    ['1d6!>=5', [5, 6, 4], 15],
    ['2d6!!kh1', [6, 5, 2], 8],
    ['1d6!p', [6, 6, 3], 13],
    ['4d6>=5', [5, 6, 4, 1], 2],
    ['4d6>5', [5, 6, 4, 1], 1],
    ['4d6>=5f=1', [5, 6, 4, 1], 1],
    ['(1d4)d6', [2, 3, 4], 7],
    ['2+3*1d4', [2], 8],
    ['10-2-1d4', [3], 5],
    ['(2+3)*1d4/4', [2], 2.5],
    ['floor(1d6/2)+ceil(1d6/2)+round(1d6/2)', [3, 3, 3], 5],
    ['floor(-1d6/2)', [3], -2],
    ['round(-1d6/2)', [3], -1],
    ['floor(1d6/49*49)', [1], 1],
    ['1d6*1.5', [3], 4.5],
    [' 2 D 6 KH 1 × 3 − 1 ', [2, 4], 11],
    ['2d6[Fire 1 2]+3[bonus]', [2, 4], 9],
  ])('%s with %j is %d', (notation, dice, total) => {
    expect(rolled(notation, dice).total).toBe(total);
  });

  test.each([
    ['roll20', '1d6r<2', [2, 1, 3], 3],
    ['roll20', '1d6ro<2', [2, 1], 1],
    ['roll20', '1d6r1r2', [1, 2, 1, 5], 5],
    ['roll20', '1d6!>5', [5, 2], 7],
    ['roll20', '3d6>3f1', [3, 4, 1], 1],
    ['roll20', 'd66', [7], 7],
    ['foundry', '2d4xo4', [4, 4, 1, 4], 13],
    ['foundry', '1d6r1', [1, 1], 1],
    ['foundry', '1d6rr<3', [1, 2, 3], 3],
    ['foundry', '1d10x10', [10, 10, 1], 21],
    ['foundry', '3d6cs>=5', [5, 6, 4], 2],
    ['foundry', '3d6cs', [5, 6, 4], 1],
    ['foundry', 'd66', [7], 7],
  ])('in %s, %s with %j is %d', (dialect, notation, dice, total) => {
    expect(rolled(notation, dice, dialect).total).toBe(total);
  });

  test('reports every die and what happened to it', () => {
    expect(rolled('2d2!!', [1, 1]).dice).toHaveLength(2);
    const { dice, pools } = rolled('2d4r1kh1![Ice Bolt]', [1, 2, 4, 3]);
    expect(dice).toEqual([
      { die: 'd4', value: 4, rolls: [1, 4], kept: true, fates: ['rerolled', 'exploded'] },
      { die: 'd4', value: 3, rolls: [3], kept: true, fates: ['extra'] },
      { die: 'd4', value: 2, rolls: [2], kept: false, fates: ['dropped'] },
    ]);
    expect(pools).toMatchObject([{ notation: '2d4r1kh1!', label: 'Ice Bolt', total: 7 }]);
  });

  test('parsed notation keeps its dialect', () => {
    expect(rolled(parseDice('1d6>3', { dialect: 'roll20' }), [3]).total).toBe(1);
  });

  test.each([
    ['d1!', 'endlessRoll', 3],
    ['d6!!>0', 'endlessRoll', 3],
    ['d6r<7', 'endlessRoll', 3],
    ['d1000r>=1', 'endlessRoll', 6],
    ['(-3)d6', 'badNotation', 1],
    ['1.5d6', 'badNotation', 1],
    ['d0', 'badNotation', 1],
    ['', 'badNotation', 1],
    ['2d', 'badNotation', 3],
    ['2d6 +', 'badNotation', 6],
    ['2d6 1', 'badNotation', 5],
    ['(2d6', 'badNotation', 5],
    ['2d6[fire', 'badNotation', 4],
    ['2d6 x', 'badNotation', 5],
    ['2d6d4', 'badNotation', 4],
    ['3d6>=5!', 'badNotation', 7],
    ['1d6/0', 'divisionByZero', 4],
    ['999999999d6', 'diceLimit', 1],
    ['1d99999999999999999999', 'diceLimit', 1],
  ])('%j is refused as %s at column %d', (notation, code, column) => {
    for (const attempt of [() => roll(notation, seeded(1)), () => distribution(notation)]) {
      expect(attempt).toThrow(
        expect.objectContaining({ name: 'RuleError', code, details: expect.objectContaining({ column }) }),
      );
    }
  });

  test('a limit is named, and a dialect is never guessed', () => {
    expect(() => roll('999999999d6', seeded(1))).toThrow(/limit of 10000 dice/);
    expect(() => roll('d1000000000r<1000000000', seeded(1))).toThrow(/limit of 100000 rolls/);
    expect(() => roll('d6!', seeded(1), { dialect: 'foundry' })).toThrow(/foundry dialect/);
    expect(() => roll('d6', seeded(1), { dialect: 'fantasy' })).toThrow(/standard, roll20, foundry/);
  });

  test('any text either rolls or gets a RuleError', () => {
    const text = fc.string({ unit: fc.constantFrom(...'d6d210khl!pr<>=f%F+-*/() []xo.'), maxLength: 10 });
    const rollsOrRefuses = (notation) => {
      try {
        return Number.isFinite(roll(notation, seeded(1)).total);
      } catch (error) {
        return error instanceof RuleError;
      }
    };
    fc.assert(fc.property(text, rollsOrRefuses), { seed: 1, numRuns: 3000 });
  });
});

describe('distribution', () => {
  test.each([
    ['2d20kh1', 'standard', '553/40'],
    ['2d6ro<2', 'standard', '47/6'],
    ['2d6ro<2', 'roll20', '25/3'],
    ['4d6kh3', 'standard', '15869/1296'],
    ['100d6', 'standard', '350'],
    ['d66', 'standard', '77/2'],
    ['1d6r<3', 'standard', '9/2'],
    ['(1d4)d6', 'standard', '35/4'],
    ['1d6/4', 'standard', '7/8'],
    ['2d4xo4', 'foundry', '25/4'],
  ])('the mean of %s in %s is %s', (notation, dialect, mean) => {
    const result = distribution(notation, { dialect });
    expect([result.mean.toFraction(), result.cutOff.toFraction()]).toEqual([mean, '0']);
  });

  test('large pools are worked out by value', () => {
    expect(distribution('100d6').outcomes[0].probability.equals(new Fraction(1n, 6n ** 100n))).toBe(true);
    const { outcomes } = distribution('10d10kh5');
    expect([outcomes.length, outcomes[0].probability.toFraction()]).toEqual([46, '1/10000000000']);
    expect(() => distribution('10000d1000')).toThrow(/limit/);
  });

  test('explosions say how much was cut off', () => {
    const result = distribution('1d2!', { depth: 2 });
    expect(chances(result)).toEqual({ 1: '1/2', 3: '1/4', 5: '1/8' });
    expect(result.cutOff.toFraction()).toBe('1/8');
  });

  /** Rolls every sequence of dice, leaving out those in which a die is followed by more than `depth` extras. */
  function byListing(notation, dialect, depth, script = [], chance = new Fraction(1), totals = new Map()) {
    try {
      const { total, dice } = roll(notation, scripted(script), { dialect });
      let chain = 0;
      const deep = dice.some(
        ({ fates }) =>
          (chain = (fates.includes('extra') ? chain : 0) + fates.filter((fate) => fate === 'exploded').length) > depth,
      );
      if (!deep) totals.set(total, chance.add(totals.get(total) ?? 0));
    } catch (error) {
      const { sides } = error.details.question;
      if (script.length < 7)
        for (let face = 1; face <= sides; face++)
          byListing(notation, dialect, depth, [...script, face], chance.div(sides), totals);
    }
    return totals;
  }

  test.each([
    ...[
      '3d4kh2',
      '4d3dl1dh1',
      '3d3kl2min2',
      '3d3ro1kh2',
      '3d3kh2ro1',
      '3d3kh2ro1kl1',
      '3d4>=3f1',
      '3d4kh2>=3',
      '3dFdh1',
    ],
    ...['2d3!', '2d3!kh2', '3d3!dl1', '3d3kh1!', '2d3!!kl1', '2d3!p', '2d3!pkh1', '2d3!!p', '2d3!>=3>=2', '2d3min3!'],
    ...['(1d2)d(1d3)', 'floor(1d4/1d3)*1d2-1d2', '2d3!!kh1max4'],
  ])('%s agrees with rolling every sequence', (notation) => {
    const listed = [...byListing(notation, 'standard', 1)].map(([value, probability]) => ({ value, probability }));
    expect(chances(distribution(notation, { depth: 1 }))).toEqual(chances({ outcomes: listed }));
  });
});

test('custom faces need no notation', () => {
  const secondGear = [2, 3, 3, 4, 4, 4];
  expect(rollFace(['skull', 'push'], scripted([2]))).toBe('push');
  expect(chances({ outcomes: faceOdds(secondGear) })).toEqual({ 2: '1/6', 3: '1/3', 4: '1/2' });
  expect(sumOfFaces(secondGear, [1, 1, 2, 2]).mean.toFraction()).toBe('29/6');
  expect(() => rollFace([], seeded(1))).toThrow(RuleError);
});
