import { expect, test } from 'vitest';
import { counted, inWords, listed, narrow, signed } from './index';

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
