import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { middleOf, outlineOf, type Point, pointsText, selectorOf } from './geometry';
import type { Spot } from './overlay';

/** A spot, where it lies in the picture. Like cards share one spot, and each gets a shape. */
export interface Shape {
  key: string;
  spot: Spot;
  outline: Point[];
  middle: Point;
}

export function shapesOf(picture: SVGGElement, spots: readonly Spot[]): Shape[] {
  return spots.flatMap((spot) => {
    const selector = selectorOf(spot.target);
    return [...picture.querySelectorAll<SVGGraphicsElement>(selector)].map((element, index) => {
      const outline = outlineOf(element, picture);
      return { key: `${selector}${index}`, spot, outline, middle: middleOf(outline) };
    });
  });
}

const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

/** The nearest shape in a direction, favouring those straight ahead. */
function towards(shapes: readonly Shape[], from: Shape, arrow: Point): Shape | undefined {
  const costOf = ({ middle }: Shape): number => {
    const [x, y] = [middle.x - from.middle.x, middle.y - from.middle.y];
    const ahead = x * arrow.x + y * arrow.y;
    return ahead > 1 ? ahead + 3 * Math.abs(x * arrow.y - y * arrow.x) : Infinity;
  };
  return shapes.filter((shape) => costOf(shape) < Infinity).sort((a, b) => costOf(a) - costOf(b))[0];
}

function Badge({ shape: { spot, outline, middle } }: { shape: Shape }): ReactNode {
  const radius = Math.min(...outline.map(({ x, y }) => Math.hypot(x - middle.x, y - middle.y)));
  // Where there is room, it keeps clear of what is drawn in the middle.
  const lift = radius > 20 ? radius * 0.42 : 0;
  return (
    <text x={middle.x} y={middle.y - lift} fontSize={Math.min(11, Math.max(7, radius * 0.42))}>
      {spot.badge}
    </text>
  );
}

/** The legal targets. They are one tab stop: arrows move among them, and Page Down and Up go through all in turn. */
export function Spots({ shapes, onPoint }: { shapes: Shape[]; onPoint: (key?: string) => void }): ReactNode {
  const layer = useRef<SVGGElement>(null);
  const typing = useRef(false);
  const [focused, setFocused] = useState<string>();
  const tabStop = shapes.find(({ key }) => key === focused) ?? shapes[0];

  function focus(shape: Shape | undefined): void {
    const element = shape && layer.current?.children[shapes.indexOf(shape)];
    if (element instanceof SVGElement) element.focus();
  }

  // After a choice by keyboard, the focus comes back to the next targets, unless it has gone to another control.
  useLayoutEffect(() => {
    if (!typing.current || document.activeElement?.matches('[data-spot]')) return;
    if (document.activeElement?.matches('body, h2')) focus(tabStop);
    else typing.current = false;
  });

  function onKey(event: KeyboardEvent, shape: Shape): void {
    const arrow = ARROWS.get(event.key);
    const page = event.key === 'PageDown' ? 1 : event.key === 'PageUp' ? -1 : 0;
    if (arrow) focus(towards(shapes, shape, arrow));
    else if (page) focus(shapes.at((shapes.indexOf(shape) + page) % shapes.length));
    else if (event.key === 'Enter' || event.key === ' ') {
      typing.current = true;
      shape.spot.choose();
    } else return;
    event.preventDefault();
  }

  return (
    <g ref={layer}>
      {shapes.map((shape) => (
        <g
          key={shape.key}
          role="button"
          aria-label={shape.spot.label}
          data-spot={shape.spot.tone}
          tabIndex={shape === tabStop ? 0 : -1}
          onClick={() => shape.spot.choose()}
          onKeyDown={(event) => onKey(event, shape)}
          onPointerEnter={() => onPoint(shape.key)}
          onPointerLeave={() => onPoint()}
          onBlur={() => onPoint()}
          onFocus={() => {
            setFocused(shape.key);
            onPoint(shape.key);
          }}
        >
          <polygon points={pointsText(shape.outline)} />
          {shape.spot.badge && <Badge shape={shape} />}
        </g>
      ))}
    </g>
  );
}
