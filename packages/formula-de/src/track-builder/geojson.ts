import { must } from '@houserules/core';
import type { FileData } from '@houserules/core/files';
import type { Track } from '../track/track';
import { type BuilderOptions, builderOptions, trackFromLine } from './build';
import { readLines } from './geojson-lines';
import { joined, openLength } from './join';
import { type Point, turnBetween } from './loop';

const METRES_PER_DEGREE = 111_320;

function inMetres(points: readonly Point[], origin: Point): Point[] {
  const eastward = METRES_PER_DEGREE * Math.cos((origin.y * Math.PI) / 180);
  return points.map(({ x, y }) => ({ x: turnBetween(origin.x, x) * eastward, y: (y - origin.y) * METRES_PER_DEGREE }));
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
  const [finish] = given.finish ? inMetres([{ x: given.finish[0], y: given.finish[1] }], origin) : [];
  return trackFromLine(joined(pieces.map(({ points }) => points)), {
    ...given,
    finish: finish && [finish.x, finish.y],
    name: given.name ?? name?.slice(0, 100),
  });
}
