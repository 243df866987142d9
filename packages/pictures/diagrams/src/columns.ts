import type { Axis } from './outline.js';
import { fitPill, LEAST_TEXT } from './pill.js';
import type { Token } from './token.js';
import type { Room } from './window.js';

/** The widths that a message's text is tried in. */
const PILL_ROOMS = [52, 76, 100, 130];

/** Of a column whose messages are not written. */
export const BARE_COLUMN = { least: 8, best: 24 };

/** The narrowest pill that holds all of the words, or else the widest that there is. */
function leastWidthOf(words: string): number {
  const pills = PILL_ROOMS.map((room) => fitPill(words, LEAST_TEXT, room));
  return (pills.find(({ lines }) => !lines.join().includes('…')) ?? pills[pills.length - 1]).width;
}

/** The width of a column that holds the text of these messages, if they are not too long. */
export function columnWidthFor(tokens: readonly Token[], axis: Axis): { least: number; best: number } {
  if (axis === 'steps') return { least: 20, best: 26 };
  let [least, best] = [22, 28];
  for (const words of new Set(tokens.map(({ brief }) => brief))) {
    least = Math.max(least, leastWidthOf(words));
    best = Math.max(best, least, fitPill(words, LEAST_TEXT, 100).width);
  }
  return { least: least + 1, best: best + 20 };
}

/** The part of a column that the arrows which leave the last one take. */
export const OVERHANG = 0.6;

export const columnsIn = (room: number, columnWidth: number): number =>
  Math.max(2, Math.floor(room / columnWidth - OVERHANG));

/** How much of a run is shown when no window is asked for. Without a number of columns, there is no limit on width. */
export function roomFor(columns?: number, overview?: boolean): { time: Room; processes: Room } {
  if (columns === undefined) return { time: { whole: 64, part: 24 }, processes: { whole: 40, part: 12 } };
  const processes = overview ? { whole: 24, part: 20 } : { whole: 12, part: 8 };
  return { time: { whole: columns, part: columns }, processes };
}
