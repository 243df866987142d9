import type { Violation } from '@ringleader/judge';
import { widthOf, wrap, type Page } from '@ringleader/lettering';
import { element, placed, text, type Content } from './svg.js';
import { symbol, SYMBOL_MEANINGS, type SymbolName } from './symbols.js';
import { THEMES, type ThemeName } from './theme.js';

export interface Look {
  /** `light` unless given. `grey` is for print. */
  readonly theme?: ThemeName;
  readonly title?: string;
  /** Such as `8.5cm`, `3.3in` or `240pt`. The picture is laid out for print at that width, with no text under 7 pt. */
  readonly printWidth?: string;
}

/** A drawing, and all that is written round it. */
export interface Figure {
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

const sentenceOf = ({ property, detail }: Violation): string => `Violated, ${property}: ${detail}.`;

/** The title, drawing, legend, violations and notes, from top to bottom. */
export function compose(
  figure: Figure,
  { theme: themeName = 'light', title }: Look,
): { parts: Content; height: number } {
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
  for (const sentence of violations.map(sentenceOf)) paragraph(sentence, 13.5, theme.alarm, 600);
  for (const note of notes) if (note) paragraph(note, SMALL, theme.muted);
  return { parts, height: Math.ceil(y + 10) };
}

/** The whole SVG document. */
export function frame(figure: Figure, look: Look, page?: Page): string {
  const { width, description, violations = [] } = figure;
  const { parts, height } = compose(figure, look);
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    ...(page?.sizeOf(width, height) ?? { width, height }),
    viewBox: `0 0 ${width} ${height}`,
    'font-family': FONT,
    role: 'img',
    'aria-label': [description, ...violations.map(sentenceOf)].join(' '),
  };
  return `${element('svg', attributes, element('rect', { width, height, fill: THEMES[look.theme ?? 'light'].paper }), parts).xml}\n`;
}
