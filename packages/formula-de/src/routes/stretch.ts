/*
 * FD-MOVE-3 without listing routes. A stretch is legal if it reaches each of its spaces no later than a
 * breadth-first wave from its start does. The wave may reach a harmful marker but not pass it; when the stretch
 * itself enters one, the wave is let through from that moment. So each step is judged by one look-up.
 */
import type { Node } from '../track/graph';
import type { Road, Wave } from './road';

export interface Stretch {
  readonly origin: Node;
  /** The steps that the route had taken at the origin. */
  readonly since: number;
  readonly wave: Wave;
}

function spread(road: Road, wave: Wave, from: Node): Wave {
  const queue = [from];
  for (const node of queue) {
    const steps = (wave.get(node) as number) + 1;
    if (steps > road.reach) break;
    for (const next of node.next) {
      if (next.pit || (wave.get(next) ?? Infinity) <= steps || road.occupied.includes(next)) continue;
      wave.set(next, steps);
      if (!next.corner && !road.hazards.has(next.id)) queue.push(next);
    }
  }
  return wave;
}

export function beginStretch(road: Road, origin: Node, since: number): Stretch {
  let wave = road.waves.get(origin);
  if (!wave) road.waves.set(origin, (wave = spread(road, new Map<Node, number>().set(origin, 0), origin)));
  return { origin, since, wave };
}

/** How many steps longer than the shortest way a stretch is, if it enters `node` on the route's step `steps`. */
export function detour({ since, wave }: Stretch, node: Node, steps: number): number {
  return steps - since - (wave.get(node) ?? Infinity);
}

/** The stretch once it has entered a harmful marker, which is then no excuse for a detour. */
export function throughHazard(road: Road, stretch: Stretch, node: Node): Stretch {
  return { ...stretch, wave: spread(road, new Map(stretch.wave), node) };
}

/** Whether, from `at` on, `a` allows every step that `b` does. It may miss a case, which only costs time. */
export function allowsAsMuch(road: Road, at: Node, a: Stretch | undefined, b: Stretch | undefined): boolean {
  if (!a || !b) return a === b;
  if (a.origin !== b.origin || a.since !== b.since) return false;
  if (a.wave === b.wave) return true;
  const { lap } = road.graph;
  const along = (node: Node): number => (node.progress - a.origin.progress + lap) % lap;
  for (const [node, steps] of a.wave) {
    if (along(node) >= along(at) && steps < (b.wave.get(node) ?? Infinity)) return false;
  }
  return true;
}
