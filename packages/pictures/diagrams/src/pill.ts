import { abridge, fillLines, widthOf } from '@ringleader/lettering';
import { box, text, type Content } from './svg.js';
import type { Theme } from './theme.js';

/** In pixels. No text in a picture is smaller. */
export const LEAST_TEXT = 11;

const [PADDING, LEADING] = [0.6, 1.1];
const MOST_LINES = 3;

/** The text of a message, set in a rounded box. */
export interface Pill {
  readonly lines: readonly string[];
  readonly size: number;
  readonly width: number;
  readonly height: number;
}

/** Words that are too wide for the room go on several lines, and are abridged only if that is not enough. */
export function fitPill(words: string, size: number, room = Infinity): Pill {
  const font = { size, bold: true };
  const inside = room - PADDING * size;
  const pieces = words.split(' ').flatMap((word) => fillLines(word.split(/(?<=,)/), font, inside, ''));
  const lines = fillLines(pieces, font, inside);
  if (lines.length > MOST_LINES) lines.push(abridge(lines.splice(MOST_LINES - 1).join(' '), font, inside));
  const width = Math.max(1.5 * size, ...lines.map((line) => widthOf(line, font) + PADDING * size));
  return { lines, size, width, height: (1.5 + LEADING * (lines.length - 1)) * size };
}

export function drawPill(
  { lines, size, width, height }: Pill,
  colour: string,
  { paper }: Theme,
  isSquare = false,
): Content {
  const lettering = { fill: colour, 'text-anchor': 'middle', 'font-weight': 600 };
  return [
    box(width, height, { rx: isSquare ? 0 : 0.75 * size, fill: paper, stroke: colour, 'stroke-width': 1.2 }),
    lines.map((line, row) => text({ x: 0, y: (row - (lines.length - 1) / 2) * LEADING * size }, line, size, lettering)),
  ];
}
