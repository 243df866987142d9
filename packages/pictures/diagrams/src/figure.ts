import type { Violation } from '@ringleader/judge';
import { widthOf, wrap } from '@ringleader/lettering';
import { element, placed, text, type Content } from './svg.js';
import { symbol, SYMBOL_MEANINGS, type SymbolName } from './symbols.js';
import { THEMES, type ThemeName } from './theme.js';

export interface Look {
  /** `light` unless given. `grey` is for print. */
  readonly theme?: ThemeName;
  readonly title?: string;
}

/** A drawing, and all that is written round it. */
interface Figure {
  readonly width: number;
  readonly height: number;
  readonly drawing: Content;
  /** For those who cannot see it. */
  readonly description: string;
  readonly symbols?: readonly SymbolName[];
  /** What the shaded processes have heard of. */
  readonly origin?: string;
  readonly violations?: readonly Violation[];
  /** One paragraph each. Empty ones are passed over. */
  readonly notes?: readonly (string | undefined)[];
}

export const MARGIN = 16;
const FONT = "Inter, 'Helvetica Neue', Helvetica, Arial, 'Liberation Sans', sans-serif";
const SMALL = 12.5;

/** The whole SVG document: title, drawing, legend, violations and notes, from top to bottom. */
export function frame(figure: Figure, { theme: themeName = 'light', title }: Look): string {
  const theme = THEMES[themeName];
  const { width, symbols = [], origin = '', violations = [], notes = [] } = figure;
  const parts: Content[] = [];
  let y = title === undefined ? 0 : 12;

  function paragraph(words: string, size: number, fill: string, weight?: number, mostPieces = 4): void {
    for (const row of wrap(words, { size, bold: weight !== undefined }, width - 2 * MARGIN, mostPieces)) {
      parts.push(text({ x: MARGIN, y: y + 0.75 * size }, row, size, { fill, 'font-weight': weight }));
      y += 1.5 * size;
    }
  }

  function legend(): void {
    let x = MARGIN;
    for (const [name, usual] of Object.entries(SYMBOL_MEANINGS) as [SymbolName, string][]) {
      if (!symbols.includes(name)) continue;
      const meaning = name === 'informed' ? `${usual} ${origin}` : usual;
      const room = 26 + widthOf(meaning, { size: SMALL });
      if (x > MARGIN && x + room > width - MARGIN) [x, y] = [MARGIN, y + 26];
      const caption = text({ x: 16, y: 0 }, meaning, SMALL, { fill: theme.ink });
      parts.push(placed({ x: x + 10, y: y + 13 }, {}, symbol(name, theme), caption));
      x += room + 14;
    }
    if (x > MARGIN) y += 30;
  }

  if (title !== undefined) paragraph(title, 16, theme.ink, 600, 1);
  parts.push(placed({ x: 0, y }, {}, figure.drawing));
  y += figure.height;
  legend();
  const sentences = violations.map(({ property, detail }) => `Violated, ${property}: ${detail}.`);
  for (const sentence of sentences) paragraph(sentence, 13.5, theme.alarm, 600);
  for (const note of notes) if (note) paragraph(note, SMALL, theme.muted);
  const height = Math.ceil(y + 10);
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': FONT,
    role: 'img',
    'aria-label': [figure.description, ...sentences].join(' '),
  };
  return `${element('svg', attributes, element('rect', { width, height, fill: theme.paper }), parts).xml}\n`;
}
