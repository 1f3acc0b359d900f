/**
 * Building pictures in which users' text stays text.
 * @module @houserules/core/svg
 */

/** SVG that is safe to include as it is. */
export interface Markup {
  readonly markup: string;
}

/** What may go into {@link svg}. Nothing is written for `false`, `null` and `undefined`. */
export type Part = Markup | string | number | false | null | undefined | readonly Part[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Escapes text for an element or a quoted attribute, and replaces the characters that XML forbids. */
export function escapeXml(text: string): string {
  return text
    .replace(/[&<>"']/g, (character) => ENTITIES[character] as string)
    .replace(/[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
}

function write(part: Part): string {
  if (typeof part === 'string') return escapeXml(part);
  if (typeof part === 'number') return String(Math.round(part * 100) / 100);
  if (!part) return '';
  return 'markup' in part ? part.markup : part.map(write).join('');
}

/** A template tag that escapes every string put into it, and rounds numbers to two places. */
export function svg(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: literals.reduce((text, literal, index) => text + write(parts[index - 1]) + literal) };
}

/** The colours that every game's picture shares. */
export const THEME = {
  background: '#151a23',
  panel: '#212937',
  line: '#3a465a',
  text: '#eef2f8',
  muted: '#9eabbf',
  accent: '#ffc857',
  /** Outlines, and text on a light colour. */
  ink: '#10141b',
} as const;

const SEAT_COLOURS = [
  '#ff6b5e',
  '#4db5ff',
  '#ffd23f',
  '#5fd68b',
  '#c792ff',
  '#ff9f45',
  '#45e0d8',
  '#ff8ac6',
  '#c3e05a',
  '#d9dee8',
];

/** A seat's colour, by its place in seat order. Dark text can be read on each. */
export function seatColour(index: number): string {
  return SEAT_COLOURS[Math.max(0, index) % SEAT_COLOURS.length] as string;
}

/** Cuts a name to fit a label. */
export function clip(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

/** A whole picture on the shared background. `title` is what a screen reader says. */
export function picture(
  { width, height, title }: { width: number; height: number; title: string },
  ...parts: Part[]
): string {
  const frame = svg`viewBox="0 0 ${width} ${height}" width="${width}" height="${height}"`;
  const style = svg`font-family="system-ui, 'DejaVu Sans', sans-serif" font-size="13" fill="${THEME.text}"`;
  const background = svg`<rect width="${width}" height="${height}" rx="12" fill="${THEME.background}"/>`;
  return svg`<svg xmlns="http://www.w3.org/2000/svg" ${frame} ${style} role="img"><title>${title}</title>${background}${parts}</svg>`
    .markup;
}
