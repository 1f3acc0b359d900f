/**
 * Imports courses from the Tiled map editor.
 * @module @houserules/roborally/tiled
 */
import { type Problem, problemsError } from '@houserules/core';
import type { Square } from '@houserules/core/board';
import type { FileData } from '@houserules/core/files';
import { SYMBOLS } from '../course/board';
import { parseCourse } from '../course/parse';
import { phrasesOf, readTile } from '../course/phrases';
import type { Board, CourseInput } from '../course/schemas';
import { fail, readMap, readTileset, type TiledMap, type Tileset } from './documents';
import { cellsOf, flipPhrase, gidOf } from './layers';

/** A tile, as a mapping function gets it. */
export interface TiledTile {
  tileset: string;
  /** Its id in the tileset, as Tiled shows it. */
  id: number;
  /** Its class, or ''. */
  type: string;
  /** Its custom properties, each as text. */
  properties: Readonly<Record<string, string>>;
}

/**
 * What each tile stands for, unflipped, in the words of a board's legend or as `checkpoint 2`; `''` is decoration.
 * A table's keys are `tileset:id`, an id, or a class.
 */
export type TileMapping = Readonly<Record<string, string>> | ((tile: TiledTile) => string | undefined);

export interface TiledOptions {
  tiles: TileMapping;
  /** The external tilesets, by the path in the map or by file name. */
  tilesets?: Readonly<Record<string, FileData>>;
  name?: string;
  /** In place of any that tiles give. */
  checkpoints?: readonly Square[];
  /** Names of layers and groups to leave out. Hidden layers count unless they are named here. */
  ignoreLayers?: readonly string[];
}

function entry<T>(table: Readonly<Record<string, T>>, keys: readonly string[]): T | undefined {
  const key = keys.find((one) => Object.hasOwn(table, one));
  return key === undefined ? undefined : table[key];
}

function loadTileset(tileset: Tileset, { tilesets = {} }: TiledOptions): Tileset {
  const { source, firstgid } = tileset;
  if (source === undefined) return tileset;
  const file = entry(tilesets, [source, source.replace(/^.*[/\\]/, '')]);
  return {
    ...readTileset(file ?? fail('Tiled map', `It needs the tileset "${source}". Pass its file in "tilesets".`), source),
    firstgid,
  };
}

function tileOf(tilesets: readonly Tileset[], gid: number): TiledTile {
  const tileset = tilesets.findLast(({ firstgid }) => firstgid <= gid);
  const id = gid - (tileset?.firstgid ?? 0);
  const tile = tileset?.tiles.find((one) => one.id === id);
  const properties = Object.fromEntries((tile?.properties ?? []).map(({ name, value }) => [name, String(value ?? '')]));
  return { tileset: tileset?.name ?? '', id, type: tile?.type ?? tile?.class ?? '', properties };
}

/** Each square's phrases, from all layers. A square without any is off the board. */
function describeSquares(map: TiledMap, options: TiledOptions, problems: Problem[]): string[][] {
  const { tiles, ignoreLayers = [] } = options;
  const tilesets = map.tilesets.map((tileset) => loadTileset(tileset, options)).sort((a, b) => a.firstgid - b.firstgid);
  const squares = Array.from({ length: map.width * map.height }, (): string[] => []);
  for (const layer of map.layers.filter(
    ({ name, groups }) => ![name, ...groups].some((one) => ignoreLayers.includes(one)),
  )) {
    const path = `layer "${layer.name}"`;
    if (layer.objects.some(({ gid }) => gid))
      problems.push({
        path,
        message: 'Tiles placed as objects are not imported. Paint them on a tile layer, or ignore this layer.',
      });
    (layer.data === undefined ? [] : cellsOf(layer, squares.length)).forEach((cell, index) => {
      if (gidOf(cell) === 0) return;
      const tile = tileOf(tilesets, gidOf(cell));
      const text =
        typeof tiles === 'function'
          ? tiles(tile)
          : entry(tiles, [`${tile.tileset}:${tile.id}`, String(tile.id), tile.type]);
      if (text === undefined)
        problems.push({
          path,
          message: `Tile ${tile.id} of "${tile.tileset}" on ${placeOf(map, index)} has no mapping.`,
        });
      else squares[index]?.push(...phrasesOf(text).map((phrase) => flipPhrase(phrase, cell)));
    });
  }
  return squares;
}

function placeOf({ width }: TiledMap, index: number): string {
  return `(${index % width},${Math.floor(index / width)})`;
}

/** Takes the `checkpoint` phrases out of the squares. */
function takeCheckpoints(map: TiledMap, squares: string[][], problems: Problem[]): Square[] {
  const found = new Map<number, Square>();
  squares.forEach((phrases, index) => {
    phrases.forEach((phrase, at) => {
      const number = Number(/^checkpoint\s+(\d+)$/i.exec(phrase)?.[1]);
      if (Number.isNaN(number)) return;
      if (found.has(number))
        problems.push({ path: `square ${placeOf(map, index)}`, message: `There is a checkpoint ${number} already.` });
      found.set(number, { x: index % map.width, y: Math.floor(index / map.width) });
      phrases[at] = 'floor';
    });
  });
  return [...found].sort(([a], [b]) => a - b).map(([, square]) => square);
}

const SPARE_SYMBOLS = 'abcdfghijkmpqruxyzABDFGHIJKMPQUXYZ3456789';

function boardOf(map: TiledMap, squares: string[][], problems: Problem[]): Board {
  const symbols = new Map(Object.entries(SYMBOLS).map(([symbol, text]) => [text, symbol]));
  const legend: Record<string, string> = {};
  const cells = squares.map((phrases, index) => {
    if (phrases.length === 0) return '#';
    const text = [...new Set(phrases)].filter((phrase) => phrase !== 'floor').join(', ') || 'floor';
    problems.push(...readTile(text).faults.map((message) => ({ path: `square ${placeOf(map, index)}`, message })));
    if (!symbols.has(text)) {
      const count = Object.keys(legend).length;
      const symbol = SPARE_SYMBOLS[count] ?? String.fromCodePoint(0x4e00 + count);
      symbols.set(text, symbol);
      legend[symbol] = text;
    }
    return symbols.get(text);
  });
  return {
    rows: Array.from({ length: map.height }, (_, y) => cells.slice(y * map.width, (y + 1) * map.width).join(' ')),
    legend,
  };
}

/** Turns a TMX or JSON map into a course, to race on or to save as JSON. Throws a `RuleError` that lists every problem. */
export function importTiled(file: FileData, options: TiledOptions): CourseInput {
  const problems: Problem[] = [];
  const map = readMap(file);
  const squares = describeSquares(map, options, problems);
  const painted = takeCheckpoints(map, squares, problems);
  const board = boardOf(map, squares, problems);
  const { name = 'Imported course', checkpoints = painted } = options;
  if (checkpoints.length < 2)
    problems.push({
      path: '',
      message: 'A course needs two checkpoints. Map tiles to "checkpoint 1" and so on, or pass "checkpoints".',
    });
  if (problems.length > 0) throw problemsError('badContent', 'Tiled map', problems);
  return parseCourse({ name, boards: [{ board }], checkpoints });
}
