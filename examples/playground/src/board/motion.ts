import { type Direction, DIRECTIONS } from '@houserules/core/board';
import { find, middleOf, outlineOf, pointsText } from './geometry';
import type { Target } from './overlay';

/** One beat of an animation. `beats` is its length, 1 unless given. */
export type Motion = { beats?: number } & (
  | { piece: string; to: Target }
  | { piece: string; facing: Direction }
  | { beam: readonly [Target, Target] }
  | { flash: Target }
);

/** Draws a motion `part` of the way through, from 0 to 1. */
export type Painter = (part: number) => void;

interface Pose {
  x: number;
  y: number;
  angle: number;
}

function poseOf(piece: SVGGraphicsElement): Pose {
  const { a = 1, b = 0, e = 0, f = 0 } = piece.transform.baseVal.consolidate()?.matrix ?? {};
  return { x: e, y: f, angle: (Math.atan2(b, a) * 180) / Math.PI };
}

function glide(piece: SVGGraphicsElement, change: Partial<Pose>): Painter {
  const from = poseOf(piece);
  const { x = from.x, y = from.y, angle = from.angle } = change;
  const turn = ((((angle - from.angle) % 360) + 540) % 360) - 180;
  return (part) => {
    const place = `${from.x + (x - from.x) * part} ${from.y + (y - from.y) * part}`;
    piece.setAttribute('transform', `translate(${place}) rotate(${from.angle + turn * part})`);
  };
}

function fade(layer: SVGGElement, tag: 'polyline' | 'polygon', points: string): Painter {
  const shape = layer.appendChild(document.createElementNS('http://www.w3.org/2000/svg', tag));
  shape.setAttribute('points', points);
  shape.classList.add('effect');
  return (part) => (part < 1 ? shape.setAttribute('opacity', String(1 - part * part)) : shape.remove());
}

/** Starts a motion in a picture. `undefined` if what it moves is not shown. */
export function painterOf(picture: SVGGElement, motion: Motion): Painter | undefined {
  if ('flash' in motion) {
    const element = find(picture, motion.flash);
    return element ? fade(picture, 'polygon', pointsText(outlineOf(element, picture))) : undefined;
  }
  if ('beam' in motion) {
    const ends = motion.beam.flatMap((end) => find(picture, end) ?? []);
    return fade(picture, 'polyline', pointsText(ends.map((end) => middleOf(outlineOf(end, picture)))));
  }
  const piece = find(picture, { piece: motion.piece });
  if (!piece) return undefined;
  if ('facing' in motion) return glide(piece, { angle: DIRECTIONS.indexOf(motion.facing) * 90 });
  const cell = find(picture, motion.to);
  if (!cell || !(piece.parentNode instanceof SVGGraphicsElement)) return undefined;
  const { angle } = cell.dataset;
  const centre = middleOf(outlineOf(cell, piece.parentNode));
  return glide(piece, angle === undefined ? centre : { ...centre, angle: Number(angle) });
}
