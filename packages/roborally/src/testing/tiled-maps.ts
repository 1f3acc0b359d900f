import { gzipSync, zlibSync } from 'fflate';

const [H, V, D] = [0x80000000, 0x40000000, 0x20000000];
const CELLS = [1, 2, 3, 0, 4, 4 + H, 4 + H + D, 5 + V];
const bytes = new Uint8Array(new Uint32Array(CELLS).buffer);
const base64 = (data: Uint8Array | number[]) => Buffer.from(data).toString('base64');
// A Zstandard frame of one raw block.
const zstd = [0x28, 0xb5, 0x2f, 0xfd, 0x20, 32, 1, 1, 0, ...bytes];
export const options = {
  tiles: { 0: 'checkpoint 1', 'set:1': 'checkpoint 2', hole: 'pit', 3: 'belt E straight, wall N', 4: 'gear left' },
  tilesets: { 'set.tsx': '<tileset name="set"><tile id="2" type="hole"/></tileset>' },
};
export const tmx = (data: string) =>
  `<?xml version="1.0"?><map orientation="orthogonal" width="4" height="2"><tileset firstgid="1" source="../set.tsx"/><group name="g"><layer name="floor">${data}</layer></group></map>`;
export const json = (layer: object) =>
  JSON.stringify({
    width: 4,
    height: 2,
    tilesets: [{ firstgid: 1, name: 'set', tiles: [{ id: 2, type: 'hole' }] }],
    layers: [{ name: 'floor', ...layer }],
  });
export const csv = tmx(`<data encoding="csv">\r\n${CELLS.join()}\r\n</data>`);

/** One small map, in each way that Tiled saves it. */
export const TILED_MAPS: [string, string][] = [
  ['CSV', csv],
  ['XML tiles', tmx(`<data>${CELLS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`)],
  ['base64', tmx(`<data encoding="base64"> ${base64(bytes)} </data>`)],
  ['gzip', tmx(`<data encoding="base64" compression="gzip">${base64(gzipSync(bytes))}</data>`)],
  ['zstd', tmx(`<data encoding="base64" compression="zstd">${base64(zstd)}</data>`)],
  ['JSON', json({ data: CELLS })],
  ['JSON with zlib', json({ encoding: 'base64', compression: 'zlib', data: base64(zlibSync(bytes)) })],
];
