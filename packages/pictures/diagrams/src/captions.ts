import { widthOf, wrap } from '@ringleader/lettering';
import type { RingLayout } from './ring-layout.js';
import { text, type Content } from './svg.js';
import type { Theme } from './theme.js';

const FONT = { size: 12 };
const LINE = 14;
/** A picture keeps this much of its width for the ring before captions get more than the least. */
const [RING_WIDTH, LEAST_ROOM] = [340, 56];

/** What is written beside a process. */
export interface Caption {
  readonly lines: readonly string[];
  readonly width: number;
  readonly height: number;
}

export function setCaption(words: string, pictureWidth: number): Caption {
  const lines = wrap(words, FONT, Math.max(LEAST_ROOM, (pictureWidth - RING_WIDTH) / 2), 3);
  return { lines, width: Math.max(...lines.map((line) => widthOf(line, FONT))), height: LINE * lines.length };
}

export function drawCaption(
  { lines, width, height }: Caption,
  place: number,
  layout: RingLayout,
  { muted }: Theme,
): Content {
  const { x, y } = layout.pointAt(place, layout.processRadius + 15);
  const angle = layout.angleOf(place);
  const first = { x: x + (Math.sin(angle) * width) / 2, y: y - ((1 + Math.cos(angle)) * (height - LINE)) / 2 };
  return lines.map((line, row) =>
    text({ ...first, y: first.y + row * LINE }, line, FONT.size, { fill: muted, 'text-anchor': 'middle' }),
  );
}
