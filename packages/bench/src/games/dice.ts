import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { seeded } from '@houserules/core';
import { distribution, roll } from '@houserules/core/dice';
import { cpuSeconds, perSecond, rates, report, type Work } from '../measure';
import { reportSize } from '../size';

const NOTATION = '4d6kh3+2';
const chance = seeded(1);

function hundredTimes(total: () => number): Work {
  return () => Array.from({ length: 100 }, total).filter((sum) => sum >= 5).length;
}

const [ours, theirs] = rates(
  hundredTimes(() => roll(NOTATION, chance).total),
  hundredTimes(() => new DiceRoll(NOTATION).total),
);
report(
  `Parsing and rolling ${NOTATION}`,
  ours / theirs,
  '× rpg-dice-roller',
  { least: 10 },
  `${perSecond(ours)} against ${perSecond(theirs)}`,
);
reportSize('roll alone', `export { roll } from '@houserules/core/dice';`, 8);
for (const notation of ['100d6', '10d10kh5', '10d10!!kh5']) {
  const start = cpuSeconds();
  distribution(notation);
  report(`The distribution of ${notation}`, (cpuSeconds() - start) * 1000, ' ms', { most: 1000 });
}
