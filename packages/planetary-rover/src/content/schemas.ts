import { listOf, type Problem, shortText, unknownName, wholeNumber } from '@houserules/core';
import { describeSquare, indexOf, neighbours, sameSquare, squareOf } from '@houserules/core/board';
import * as v from 'valibot';
import type { Deck, Scenario } from '../state';
import { mapProblem, obstacleAt, readTerrain, type Terrain } from './terrain';

const LARGEST_HAND = 20;
const LONGEST_MAP = 100_000;

/** A scenario as a user may write it. */
export interface ScenarioInput extends Omit<Scenario, 'map' | 'bar' | 'award'> {
  /** Rows parted by `/`, or a list of rows. */
  map: string | string[];
  /** A list, or text such as `5 5 4 4`. */
  bar: number[] | string;
  /** 0 unless given. */
  award?: number;
}

export const squareEntries = { x: wholeNumber(0, LONGEST_MAP), y: wholeNumber(0, LONGEST_MAP) };

const barSchema = listOf(wholeNumber(1, LARGEST_HAND), 1, 100);

export const mapSchema: v.GenericSchema<string | string[], string> = v.pipe(
  v.union([v.string(), v.array(v.string())], 'Expected rows parted by "/", or a list of rows.'),
  v.transform((map) => [map].flat().join('/')),
  v.check((map) => map.length <= LONGEST_MAP, `The map is over the limit of ${LONGEST_MAP} characters.`),
  v.transform((map) =>
    (map.match(/[^/\r\n]+/g) ?? [])
      .map((row) => row.replace(/\s/g, '').toLowerCase())
      .filter(Boolean)
      .join('/'),
  ),
);

export const scenarioSchema: v.GenericSchema<ScenarioInput, Scenario> = v.strictObject({
  name: v.pipe(v.string(), v.trim(), shortText()),
  map: mapSchema,
  bar: v.union(
    [
      barSchema,
      v.pipe(
        v.string(),
        v.transform((text) => (text.match(/[^\s,;]+/g) ?? []).map(Number)),
        barSchema,
      ),
    ],
    'Expected the hand size for each day, such as [5, 5, 4].',
  ),
  need: wholeNumber(1, 1000),
  award: v.optional(wholeNumber(0, 1000), 0),
  required: v.optional(listOf(v.strictObject(squareEntries), 0, 1000)),
});

export const deckSchema: v.GenericSchema<Deck> = v.record(shortText(), wholeNumber(0, 1000));

/** The squares that the rover can drive to, by their index in the grid. */
function drivable(terrain: Terrain): Set<number> {
  const { grid, start } = terrain;
  const found = new Set([indexOf(grid, start)]);
  const queue = [squareOf(start)];
  for (const square of queue) {
    for (const next of neighbours(grid, square)) {
      if (obstacleAt(terrain, next) || found.has(indexOf(grid, next))) continue;
      found.add(indexOf(grid, next));
      queue.push(next);
    }
  }
  return found;
}

/** PR-SCEN-2, all but the size of the deck. */
export function scenarioProblems({ map, need, required = [] }: Scenario): Problem[] {
  const { terrain, problems } = readTerrain(map);
  if (!terrain) return problems;
  const open = drivable(terrain);
  const sites = terrain.sites.filter((site) => open.has(indexOf(terrain.grid, site)));
  if (sites.length < need) {
    problems.push({
      ...mapProblem(`The goals need ${need} sites, but the rover can drive to ${sites.length}.`),
      path: 'need',
    });
  }
  required.forEach((square, index) => {
    if (sites.some((site) => sameSquare(site, square))) return;
    problems.push({
      ...mapProblem(`${describeSquare(square)} is not a site that the rover can drive to.`),
      path: `required[${index}]`,
    });
  });
  return problems;
}

export function unknownCard(path: string, card: string, cards: Iterable<string>): Problem {
  return { path, message: unknownName('card', card, cards) };
}
