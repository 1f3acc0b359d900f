import { expect, test } from 'vitest';
import { counted, inWords, listed, narrow, ordinal, signed } from './index';

test('phrases', () => {
  expect([counted(1, 'card'), counted(0, 'card'), signed(0), signed(-2)]).toEqual(['1 card', '0 cards', '+0', '-2']);
  expect([listed([]), listed([...'abc']), inWords('sureHands'), inWords('McRae')]).toEqual([
    'nobody',
    'a, b and c',
    'sure hands',
    'McRae',
  ]);
});

test('a long menu is chosen clause by clause', () => {
  const cards = ['Move 1', 'Move 2', 'Back', 'Left', 'Right', 'U-Turn'];
  const programs = cards.flatMap((a) => cards.map((b) => ({ item: [a, b], sentence: `Ann programs ${a}, ${b}.` })));
  const menu = narrow(programs);
  expect(menu.map(({ label }) => label)).toEqual(cards.map((card) => `Ann programs ${card}, …`));
  expect(narrow(menu[0].items).map(({ items }) => items.length)).toEqual([1, 1, 1, 1, 1, 1]);
});

test('ordinals, and ids with hyphens', () => {
  expect([1, 2, 3, 4, 10, 11, 12, 13, 21, 102, 111].map(ordinal).join(' ')).toBe(
    '1st 2nd 3rd 4th 10th 11th 12th 13th 21st 102nd 111th',
  );
  expect([inWords('rear-laser'), inWords('Bone-Head')]).toEqual(['rear laser', 'Bone-Head']);
});
