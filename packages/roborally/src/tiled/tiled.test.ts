import { expect, test } from 'vitest';
import { buildCourse } from '../index';
import { csv, json, options, TILED_MAPS, tmx } from '../testing/tiled-maps';
import { importTiled } from './index';

test.each(TILED_MAPS)('%s imports, with flipped tiles', (_name, file) => {
  expect(buildCourse(importTiled(file, options))).toMatchObject({
    checkpoints: [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ],
    tiles: [
      {},
      {},
      { floor: 'pit' },
      null,
      { belt: { to: 'E' }, walls: ['N'] },
      { belt: { to: 'W' }, walls: ['N'] },
      { belt: { to: 'S' }, walls: ['E'] },
      { gear: 1 },
    ],
  });
});

test('errors name the cause', () => {
  const { hole: _, ...tiles } = options.tiles;
  expect(() => importTiled(csv, { ...options, tiles })).toThrow('Tile 2 of "set" on (2,0) has no mapping');
  expect(() => importTiled(csv, { tiles })).toThrow('needs the tileset "../set.tsx"');
  expect(() => importTiled(json({ data: [1] }), options)).toThrow('each of the 8 squares');
  expect(() => importTiled(tmx('<data encoding="base64" compression="gzip">AAAA</data>'), options)).toThrow(
    'cannot be read',
  );
  expect(() => importTiled('<map><layer></map>', options)).toThrow('not XML');
});

test('a name may hold characters written by their numbers, and an empty file is called so', () => {
  const tilesets = { 'set.tsx': options.tilesets['set.tsx'].replace('hole', 'h&#111;l&#x65;') };
  expect(importTiled(csv, { ...options, tilesets })).toEqual(importTiled(csv, options));
  expect(() => importTiled('\uFEFF\r\n', options)).toThrow('The file is empty.');
});
