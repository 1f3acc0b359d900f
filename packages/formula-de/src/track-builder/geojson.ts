import { type FileData, readJson } from '@houserules/core/files';
import type { Track } from '../track/track';
import { type BuilderOptions, MOST_POINTS, notACircuit, trackFromLine } from './build';
import { around, distance, lengthOf, type Point, turnBetween } from './loop';

const METRES_PER_DEGREE = 111_320;
const LARGEST_FILE = 10_000_000;
const MOST_LINES = 2000;
const DEEPEST = 8;
/** Ends within this share of the longest piece count as meeting. */
const JOIN = 0.02;

interface Line {
  points: Point[];
  name: string | undefined;
}

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value !== null ? (value as Fields) : {});
const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? (value as unknown[]) : []);

/** Longitude as x and latitude as y. Any altitude is dropped. */
function positionsOf(coordinates: unknown, path: string): Point[] {
  if (itemsOf(coordinates).length > MOST_POINTS)
    throw notACircuit(`A line may have at most ${MOST_POINTS} points.`, path);
  return itemsOf(coordinates).map((position, index) => {
    const [x, y] = itemsOf(position);
    if (typeof x === 'number' && typeof y === 'number' && Math.abs(x) <= 360 && Math.abs(y) <= 90) return { x, y };
    throw notACircuit('Expected [longitude, latitude] in degrees. For metres, use trackFromLine.', `${path}[${index}]`);
  });
}

function linesIn(value: unknown, path: string, inherited: string | undefined, depth: number): Line[] {
  if (depth > DEEPEST) throw notACircuit(`This is nested over ${DEEPEST} deep.`);
  const { type, features, geometry, geometries, coordinates, properties, name: own } = fieldsOf(value);
  const names = [fieldsOf(properties).Name, fieldsOf(properties).name, own, inherited];
  const name = names.find((one): one is string => typeof one === 'string' && one.trim() !== '');
  const line = (positions: unknown, at: string): Line => ({
    points: positionsOf(positions, `${path}coordinates${at}`),
    name,
  });
  const within = (list: unknown, key: string): Line[] =>
    itemsOf(list).flatMap((item, index) => linesIn(item, `${path}${key}[${index}].`, name, depth + 1));
  switch (type) {
    case 'FeatureCollection':
      return within(features, 'features');
    case 'GeometryCollection':
      return within(geometries, 'geometries');
    case 'Feature':
      return linesIn(geometry, `${path}geometry.`, name, depth + 1);
    case 'LineString':
      return [line(coordinates, '')];
    case 'MultiLineString':
      return itemsOf(coordinates).map((part, index) => line(part, `[${index}]`));
    case 'Polygon':
      return [closed(line(itemsOf(coordinates)[0], '[0]'))];
    case 'MultiPolygon':
      return itemsOf(coordinates).map((rings, index) => closed(line(itemsOf(rings)[0], `[${index}][0]`)));
    default:
      return [];
  }
}

function closed({ points, name }: Line): Line {
  return { points: [...points, ...points.slice(0, 1)], name };
}

function inMetres(points: readonly Point[], origin: Point): Point[] {
  const eastward = METRES_PER_DEGREE * Math.cos((origin.y * Math.PI) / 180);
  return points.map(({ x, y }) => ({ x: turnBetween(origin.x, x) * eastward, y: (y - origin.y) * METRES_PER_DEGREE }));
}

const gapOf = (points: readonly Point[]): number => distance(around(points, 0), around(points, -1));
const openLength = (points: readonly Point[]): number => lengthOf(points) - gapOf(points);

/**
 * One lap out of several pieces. From the longest, it keeps adding the piece that starts or ends nearest to either
 * end, until closing the lap is the shorter jump. A pit lane or a side road is so left over.
 */
function joined(pieces: readonly Point[][]): Point[] {
  const [longest = [], ...rest] = pieces.toSorted((a, b) => openLength(b) - openLength(a));
  const slack = JOIN * openLength(longest);
  let lap = longest;
  while (rest.length > 0) {
    const [head, tail] = [around(lap, 0), around(lap, -1)];
    const jumps = rest.flatMap((piece) =>
      [tail, head].flatMap((end) => [0, -1].map((at) => ({ piece, end, at, jump: distance(end, around(piece, at)) }))),
    );
    const { piece, end, at, jump } = jumps.reduce((best, other) => (other.jump < best.jump ? other : best));
    if (gapOf(lap) <= jump || (gapOf(lap) <= slack && jump > 0)) break;
    rest.splice(rest.indexOf(piece), 1);
    const outward = at === 0 ? piece : piece.toReversed();
    lap = end === tail ? [...lap, ...outward] : [...outward.toReversed(), ...lap];
  }
  // The finish belongs at the first point that the file gives for the lap.
  const first = pieces.find((piece) => !rest.includes(piece))?.[0];
  const start = first && gapOf(lap) <= slack ? lap.indexOf(first) : 0;
  return start > 0 ? [...lap.slice(start), ...lap.slice(0, start + 1)] : lap;
}

/**
 * Builds a circuit from GeoJSON, as data, text or bytes: a line, several lines that join up, or a polygon's outline,
 * bare or in features. The result is `setup`'s `track` option. Throws a `RuleError` if there is no circuit in it.
 */
export function trackFromGeoJson(geojson: FileData | object, options: BuilderOptions = {}): Track {
  const isFile = typeof geojson === 'string' || ArrayBuffer.isView(geojson);
  const data = isFile ? readJson(geojson as FileData, 'GeoJSON', LARGEST_FILE).value : geojson;
  const lines = linesIn(data, '', undefined, 0).filter(({ points }) => points.length > 1);
  const origin = lines[0]?.points[0];
  if (!origin)
    throw notACircuit('Expected GeoJSON that holds a LineString, MultiLineString or Polygon of 2 or more points.');
  if (lines.length > MOST_LINES) throw notACircuit(`Expected at most ${MOST_LINES} lines.`);
  const pieces = lines.map(({ points, name }) => ({ points: inMetres(points, origin), name }));
  const { name } = pieces.reduce((best, other) => (openLength(other.points) > openLength(best.points) ? other : best));
  return trackFromLine(joined(pieces.map(({ points }) => points)), {
    ...options,
    name: options.name ?? name?.slice(0, 100),
  });
}
