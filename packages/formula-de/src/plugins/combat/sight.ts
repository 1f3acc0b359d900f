import { cached } from '@houserules/core';
import { type Arc, ARCS } from '../../garage/build';
import type { Graph, Node } from '../../track/graph';
import { between, distance, type Point } from '../../track-builder/loop';

export const TOLERANCE = 1e-9;
const SAMPLE_GAP = 0.05;
const ROAD_MARGIN = 0.3;

/** FD-FIRE-6, FD-FIRE-7: a target on a diagonal is in both arcs. */
export function arcsOf(from: Node, to: Point, counterRatio: number): Arc[] {
  const angle = (from.heading * Math.PI) / 180;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const ahead = (dx * Math.cos(angle) + dy * Math.sin(angle)) * counterRatio;
  const left = dy * Math.cos(angle) - dx * Math.sin(angle);
  const margins = {
    forward: ahead - Math.abs(left),
    back: -ahead - Math.abs(left),
    left: left - Math.abs(ahead),
    right: -left - Math.abs(ahead),
  };
  return ARCS.filter((arc) => margins[arc] >= -TOLERANCE);
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  return distance(point, between(a, b, Math.max(0, Math.min(1, share))));
}

type Link = readonly [Node, Node];

/** The track's links, and a memo of the lines already tried. */
const surfaceOf = /* @__PURE__ */ cached(({ nodes }: Graph) => ({
  links: nodes.flatMap((node) => node.next.filter((next) => !node.pit && !next.pit).map((next): Link => [node, next])),
  lines: new Map<number, boolean>(),
}));

function followsRoad(links: readonly Link[], from: Node, to: Node): boolean {
  const nearby = links.filter(([a, b]) => distanceToSegment(a, from, to) <= distance(a, b) + ROAD_MARGIN + TOLERANCE);
  const length = distance(from, to);
  let link = nearby[0];
  for (let along = 0; along < length; along += SAMPLE_GAP) {
    const point = between(from, to, along / length);
    const covers = ([a, b]: Link): boolean => distanceToSegment(point, a, b) <= ROAD_MARGIN + TOLERANCE;
    // The link that covered the last sample usually covers this one.
    if (!link || !covers(link)) link = nearby.find(covers);
    if (!link) return false;
  }
  return true;
}

/** FD-FIRE-5, FD-FIRE-8. The answer is the same from either end. */
export function staysOnCircuit(graph: Graph, a: Node, b: Node): boolean {
  const { links, lines } = surfaceOf(graph);
  const [from, to] = a.index < b.index ? [a, b] : [b, a];
  const key = from.index * graph.nodes.length + to.index;
  let stays = lines.get(key);
  if (stays === undefined) lines.set(key, (stays = followsRoad(links, from, to)));
  return stays;
}
