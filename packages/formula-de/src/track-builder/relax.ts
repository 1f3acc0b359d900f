/*
 * A board's track is far wider, for its length, than a real one. So hairpins are opened out, and parts that run side
 * by side are pushed apart, until three lanes fit. One rule does both: two points must be as far apart as they would
 * be on the tightest bend allowed. All lengths are in spaces.
 */
import { around, distance, lengthOf, type Loop, type Point, resample, smooth, wrap } from './loop';

const GAP = 0.5;
const TIGHTEST_RADIUS = 1.25;
/** Where the line crosses itself there is a bridge, and this many points each way may stay close. */
const BRIDGE = 9;
/** A loop of fewer points than this is noise in the line, not a bridge. */
const KNOT = 20;
const ROUNDS = 14;
const PUSHES = 8;

type Pair = [number, number];

function side(a: Point, b: Point, point: Point): boolean {
  return (b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x);
}

function apart([i, j]: Pair, count: number): number {
  return Math.min(wrap(i - j, count), wrap(j - i, count));
}

/** Every two points, not next to each other, that lie within `range`. */
export function closePairs(loop: Loop, range: number): Pair[] {
  const pairs: Pair[] = [];
  loop.forEach((point, i) => {
    for (let j = i + 2; j < loop.length - Number(i === 0); j++) {
      const spare = distance(point, loop[j] as Point) - range;
      if (spare < 0) pairs.push([i, j]);
      // The points are evenly spaced, so the next few cannot be close either.
      else j += Math.floor(spare / (2 * GAP));
    }
  });
  return pairs;
}

function crossings(loop: Loop): Pair[] {
  return closePairs(loop, 3 * GAP).filter(([i, j]) => {
    const [a, b, c, d] = [around(loop, i), around(loop, i + 1), around(loop, j), around(loop, j + 1)];
    return side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);
  });
}

function evened(loop: Loop): Point[] {
  return resample(loop, Math.round(lengthOf(loop) / GAP));
}

function untied(loop: Loop): Loop {
  const knots = crossings(loop).filter((pair) => apart(pair, loop.length) < KNOT);
  const inKnot = (index: number): boolean => knots.some(([i, j]) => (index > i && index <= j) === j - i < KNOT);
  return evened(loop.filter((_, index) => !inKnot(index)));
}

function pushApart(loop: Loop): Point[] {
  const count = loop.length;
  const bridges = crossings(loop);
  const near = (a: number, b: number): boolean => apart([a, b], count) <= BRIDGE;
  const onBridge = ([i, j]: Pair): boolean =>
    bridges.some(([a, b]) => (near(i, a) && near(j, b)) || (near(i, b) && near(j, a)));
  const pairs = closePairs(loop, 2 * TIGHTEST_RADIUS + GAP).filter((pair) => !onBridge(pair));
  const chords = pairs.map(
    (pair) => 2 * TIGHTEST_RADIUS * Math.sin(Math.min((apart(pair, count) * GAP) / TIGHTEST_RADIUS, Math.PI) / 2),
  );
  let points = [...loop];
  for (let push = 0; push < PUSHES; push++) {
    const moved = points.map((point) => ({ ...point }));
    pairs.forEach(([i, j], index) => {
      const [a, b] = [around(points, i), around(points, j)];
      const gap = Math.max(distance(a, b), 1e-6);
      const share = (0.08 * Math.max(0, around(chords, index) - gap)) / gap;
      for (const [point, sign] of [
        [around(moved, i), share],
        [around(moved, j), -share],
      ] as const) {
        point.x += (a.x - b.x) * sign;
        point.y += (a.y - b.y) * sign;
      }
    });
    points = smooth(moved, 0.025);
  }
  return points;
}

/** The nearest line to this one that a three-lane track can follow without lying on itself. */
export function relax(loop: Loop): Loop {
  let points: Loop = evened(loop);
  for (let round = 0; round < ROUNDS; round++) points = pushApart(untied(points));
  return smooth(evened(points), 0.5);
}
