import { matchName, problemsError, RuleError, unknownName } from '@houserules/core';
import { type FileData, readJson } from '@houserules/core/files';
import { MOST_POINTS, notACircuit, numberIn } from './build';
import type { Point } from './loop';

const LARGEST_FILE = 10_000_000;
const MOST_LINES = 2000;
const DEEPEST = 8;
const TYPES = [
  'FeatureCollection',
  'GeometryCollection',
  'Feature',
  'LineString',
  'MultiLineString',
  'Polygon',
  'MultiPolygon',
  'Point',
  'MultiPoint',
] as const;

export interface Line {
  points: Point[];
  name: string | undefined;
}

/** An object's field, in any letter case. */
function fieldOf(value: unknown, name: string): unknown {
  if (typeof value !== 'object' || value === null) return undefined;
  return (value as Record<string, unknown>)[matchName(name, Object.keys(value)) ?? name];
}

const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? (value as unknown[]) : []);

/** Longitude as x and latitude as y. Any altitude is dropped. */
function positionsOf(coordinates: unknown, path: string): Point[] {
  if (itemsOf(coordinates).length > MOST_POINTS)
    throw notACircuit(`A line may have at most ${MOST_POINTS} points.`, path);
  return itemsOf(coordinates).map((position, index) => {
    const [x = NaN, y = NaN] = itemsOf(position).map(numberIn);
    if (Math.abs(x) <= 360 && Math.abs(y) <= 90) return { x, y };
    throw notACircuit('Expected [longitude, latitude] in degrees. For metres, use trackFromLine.', `${path}[${index}]`);
  });
}

function linesIn(value: unknown, path: string, inherited: string | undefined, depth: number): Line[] {
  if (depth > DEEPEST) throw notACircuit(`This is nested over ${DEEPEST} deep.`);
  const type = fieldOf(value, 'type');
  if (typeof type !== 'string') return [];
  const coordinates = fieldOf(value, 'coordinates');
  const names = [fieldOf(fieldOf(value, 'properties'), 'name'), fieldOf(value, 'name'), inherited];
  const name = names.find((one): one is string => typeof one === 'string' && one.trim() !== '');
  const line = (positions: unknown, at: string): Line => ({
    points: positionsOf(positions, `${path}coordinates${at}`),
    name,
  });
  const within = (key: string): Line[] =>
    itemsOf(fieldOf(value, key)).flatMap((item, index) => linesIn(item, `${path}${key}[${index}].`, name, depth + 1));
  switch (matchName(type, TYPES)) {
    case 'FeatureCollection':
      return within('features');
    case 'GeometryCollection':
      return within('geometries');
    case 'Feature':
      return linesIn(fieldOf(value, 'geometry'), `${path}geometry.`, name, depth + 1);
    case 'LineString':
      return [line(coordinates, '')];
    case 'MultiLineString':
      return itemsOf(coordinates).map((part, index) => line(part, `[${index}]`));
    case 'Polygon':
      return [closed(line(itemsOf(coordinates)[0], '[0]'))];
    case 'MultiPolygon':
      return itemsOf(coordinates).map((rings, index) => closed(line(itemsOf(rings)[0], `[${index}][0]`)));
    case 'Point':
    case 'MultiPoint':
      return [];
    default:
      throw notACircuit(unknownName('GeoJSON type', type, TYPES), `${path}type`);
  }
}

function closed({ points, name }: Line): Line {
  return { points: [...points, ...points.slice(0, 1)], name };
}

function usableLines(data: unknown): Line[] {
  const lines = linesIn(data, '', undefined, 0).filter(({ points }) => points.length > 1);
  if (lines.length === 0)
    throw notACircuit('Expected GeoJSON that holds a LineString, MultiLineString or Polygon of 2 or more points.');
  if (lines.length > MOST_LINES) throw notACircuit(`Expected at most ${MOST_LINES} lines.`);
  return lines;
}

/** The lines in some GeoJSON, in degrees. There is at least one, and each has two or more points. */
export function readLines(geojson: FileData | object): Line[] {
  if (typeof geojson !== 'string' && !ArrayBuffer.isView(geojson)) return usableLines(geojson);
  const { value, lineOf } = readJson(geojson as FileData, 'GeoJSON', LARGEST_FILE);
  try {
    return usableLines(value);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const problems = error.problems.map((problem) => ({ ...problem, line: lineOf(problem.path) }));
    throw problemsError(error.code, 'centre line', problems);
  }
}
