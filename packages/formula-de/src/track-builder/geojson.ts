import { must } from '@houserules/core';
import type { FileData } from '@houserules/core/files';
import type { Track } from '../track/track';
import { type BuilderOptions, builderOptions, trackFromLine } from './build';
import { readLines } from './geojson-lines';
import { around, distance, lengthOf, type Point, turnBetween } from './loop';

const METRES_PER_DEGREE = 111_320;
/** Ends within this share of the longest piece count as meeting. */
const JOIN = 0.02;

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
  const given = builderOptions(options);
  const lines = readLines(geojson);
  const origin = must(lines[0]?.points[0]);
  const pieces = lines.map(({ points, name }) => ({ points: inMetres(points, origin), name }));
  const { name } = pieces.reduce((best, other) => (openLength(other.points) > openLength(best.points) ? other : best));
  return trackFromLine(joined(pieces.map(({ points }) => points)), {
    ...given,
    name: given.name ?? name?.slice(0, 100),
  });
}
