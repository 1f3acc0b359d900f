import { gunzipSync, unzlibSync } from 'fflate';
import { Decompress } from 'fzstd';
import { fail, type TiledLayer } from './documents';

function unzstd(packed: Uint8Array, room: Uint8Array): Uint8Array {
  let length = 0;
  const stream = new Decompress((chunk) => {
    room.set(chunk, length);
    length += chunk.length;
  });
  stream.push(packed, true);
  return room.subarray(0, length);
}

/** It unpacks into little more room than the layer needs, so a small file cannot fill the memory. */
function unpack(packed: Uint8Array, compression: string, squares: number): Uint8Array {
  const out = new Uint8Array(4 * squares + 4);
  if (compression === 'gzip') return gunzipSync(packed, { out });
  if (compression === 'zlib') return unzlibSync(packed, { out });
  if (compression === 'zstd') return unzstd(packed, out);
  if (compression === '') return packed;
  throw new Error(`the compression "${compression}" is not gzip, zlib or zstd`);
}

function fromBase64(text: string, compression: string, squares: number): number[] {
  const bytes = unpack(
    Uint8Array.from(atob(text), (character) => character.charCodeAt(0)),
    compression,
    squares,
  );
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length >> 2 }, (_, index) => view.getUint32(4 * index, true));
}

function decode({ data = [], encoding, compression = '' }: TiledLayer, squares: number): number[] {
  if (typeof data !== 'string') return data;
  return encoding === 'base64'
    ? fromBase64(data.trim(), compression, squares)
    : data
        .trim()
        .split(/[\s,]+/)
        .filter(Boolean)
        .map(Number);
}

/** A layer's global tile ids, flip bits included, top row first. */
export function cellsOf(layer: TiledLayer, squares: number): number[] {
  let cells: number[];
  try {
    cells = decode(layer, squares);
  } catch (error) {
    return fail('Tiled map', `The layer "${layer.name}" cannot be read: ${(error as Error).message}.`);
  }
  if (cells.length === squares && cells.every((cell) => cell === cell >>> 0)) return cells;
  return fail(
    'Tiled map',
    `The layer "${layer.name}" does not hold one tile number for each of the ${squares} squares.`,
  );
}

const FLIPS = [
  // Tiled applies the diagonal flip first.
  { bit: 0x20000000, order: 'WSEN' },
  { bit: 0x80000000, order: 'NWSE' },
  { bit: 0x40000000, order: 'SENW' },
];

export function gidOf(cell: number): number {
  return cell & 0x0fffffff;
}

/** A phrase as it reads once the cell's flips are applied. Each flip also reverses a gear. */
export function flipPhrase(phrase: string, cell: number): string {
  if (/^(portal|mark)\b/i.test(phrase)) return phrase;
  return FLIPS.filter(({ bit }) => cell & bit).reduce(
    (text, { order }) =>
      text
        .replace(/(?<=\s)(n|e|s|w|north|east|south|west)\b/gi, (word) =>
          order.charAt('NESW'.indexOf(word.charAt(0).toUpperCase())),
        )
        .replace(/\b(left|right)\b/gi, (word) => (word.toLowerCase() === 'left' ? 'right' : 'left')),
    phrase,
  );
}
