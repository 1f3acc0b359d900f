import { cached } from '@houserules/core';
import type { Arc } from '../../garage/build';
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
  const arcs: Arc[] = [];
  if (ahead - Math.abs(left) >= -TOLERANCE) arcs.push('forward');
  if (left - Math.abs(ahead) >= -TOLERANCE) arcs.push('left');
  if (-left - Math.abs(ahead) >= -TOLERANCE) arcs.push('right');
  if (-ahead - Math.abs(left) >= -TOLERANCE) arcs.push('back');
  return arcs;
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const share = Math.max(0, Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1)));
  return Math.sqrt((a.x + dx * share - point.x) ** 2 + (a.y + dy * share - point.y) ** 2);
}

type Link = readonly [Node, Node];

/** The links off the pits, filed under each unit square that they come near. And a memo of the lines already tried. */
const surfaceOf = /* @__PURE__ */ cached(({ nodes }: Graph) => {
  const squares = new Map<number, Link[]>();
  for (const node of nodes.filter(({ pit }) => !pit)) {
    for (const next of node.next.filter(({ pit }) => !pit)) {
      for (const square of squaresNear(node, next)) squares.set(square, [...(squares.get(square) ?? []), [node, next]]);
    }
  }
  return { squares, lines: new Map<number, boolean>() };
});

function squareOf({ x, y }: Point): number {
  return Math.floor(x) * 1e6 + Math.floor(y);
}

function squaresNear(a: Point, b: Point): Set<number> {
  const squares = new Set<number>();
  const steps = Math.ceil(2 * distance(a, b)) || 1;
  for (let step = 0; step <= steps; step++) {
    const { x, y } = between(a, b, step / steps);
    for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) squares.add(squareOf({ x: x + dx, y: y + dy }));
  }
  return squares;
}

function followsRoad(squares: ReadonlyMap<number, Link[]>, from: Node, to: Node): boolean {
  const length = distance(from, to);
  let link: Link | undefined;
  for (let along = 0; along < length; along += SAMPLE_GAP) {
    const point = between(from, to, along / length);
    const covers = (ends: Link): boolean => distanceToSegment(point, ends[0], ends[1]) <= ROAD_MARGIN + TOLERANCE;
    // The link that covered the last sample usually covers this one.
    if (!link || !covers(link)) link = squares.get(squareOf(point))?.find(covers);
    if (!link) return false;
  }
  return true;
}

/** FD-FIRE-5, FD-FIRE-8. The answer is the same from either end. */
export function staysOnCircuit(graph: Graph, a: Node, b: Node): boolean {
  const { squares, lines } = surfaceOf(graph);
  const [from, to] = a.index < b.index ? [a, b] : [b, a];
  const key = from.index * graph.nodes.length + to.index;
  let stays = lines.get(key);
  if (stays === undefined) lines.set(key, (stays = followsRoad(squares, from, to)));
  return stays;
}
