import { seeded } from '@houserules/core';
import { parseGrid } from '@houserules/core/board';
import { distribution, roll } from '@houserules/core/dice';
import { fuzzFormat } from '../fuzzing';

const chance = seeded(1);
const NOTATIONS = {
  standard: 'floor((2 d 6 ro<2 ! kh 1 [fire] + d F) / 2) - 3 d 4 min 2 >=3 f=1',
  roll20: '2 d 6 r 1 !! dl 1 + 2 d 4 !p 4 >3 f 1',
  foundry: '2 d 6 rr<2 xo kl 1 * 3 d 4 x cs>=3',
} as const;

for (const dialect of ['standard', 'roll20', 'foundry'] as const) {
  const parse = (text: string): unknown => [roll(text, chance, { dialect }), distribution(text, { dialect, depth: 2 })];
  fuzzFormat({ name: `${dialect} notation`, sample: NOTATIONS[dialect], parse });
}
fuzzFormat({
  name: 'text map',
  sample: 'a . #\n. b .\n',
  parse: (text) => parseGrid(text, { a: 1, b: 2, '.': 0, '#': 3 }),
});
