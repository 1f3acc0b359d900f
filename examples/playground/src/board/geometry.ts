import type { Target } from './overlay';

export interface Point {
  x: number;
  y: number;
}

export function selectorOf(target: Target): string {
  return Object.entries(target)
    .map(([name, value = '']) => `[data-${name}="${CSS.escape(value)}"]`)
    .join('');
}

export function find(picture: Element, target: Target): SVGGraphicsElement | null {
  return picture.querySelector<SVGGraphicsElement>(selectorOf(target));
}

/** The `data-` attributes of a clicked element and of the groups around it. */
export function targetAt(element: unknown): Target {
  return element instanceof SVGElement ? { ...targetAt(element.parentNode), ...element.dataset } : {};
}

/** An element's corners, in the coordinates of `frame`. */
export function outlineOf(element: SVGGraphicsElement, frame: SVGGraphicsElement): Point[] {
  const [from, to] = [element.getScreenCTM(), frame.getScreenCTM()];
  if (!from || !to) return [];
  const { x, y, width, height } = element.getBBox();
  const box = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  const matrix = to.inverse().multiply(from);
  const corners = element instanceof SVGPolygonElement ? [...element.points] : box;
  return corners.map((corner) => new DOMPoint(corner.x, corner.y).matrixTransform(matrix));
}

export function middleOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

export function pointsText(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');
}

export function sizeOf(picture: string): { width: number; height: number } {
  const [, width, height] = /viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(picture) ?? [];
  return { width: Number(width), height: Number(height) };
}
