import * as Plot from '@observablehq/plot';
import { abridge, widthOf } from '@ringleader/lettering';
import { escapeControls } from '@ringleader/text';
import { BOUND_DASHES, FONT_SIZE, type Style } from './styles.js';

export interface LegendEntry extends Style {
  readonly title: string;
  readonly bound?: boolean;
}

const FONT = { size: FONT_SIZE };
const SAMPLE = 30;
const ROW = 20;
const INDENT = 70;

export const BOUND_ENTRY: LegendEntry = {
  title: 'bound',
  symbol: 'circle',
  colour: '#555555',
  dashes: BOUND_DASHES,
  bound: true,
};

/** The library's own legends are HTML, so this one is a small plot, in pixels, whose entries flow like words. */
export function legendPlot(entries: readonly LegendEntry[], width: number): Plot.PlotOptions {
  let [x, y] = [INDENT, 0.7 * ROW];
  const marks = entries.flatMap(({ title: whole, symbol, colour, dashes, bound }) => {
    const title = abridge(escapeControls(whole), FONT, width - INDENT - SAMPLE - 20);
    const length = SAMPLE + 20 + widthOf(title.replace('_', ''), FONT);
    if (x > INDENT && x + length > width) [x, y] = [INDENT, y + ROW];
    const at = (offset: number): [number, number] => [x + offset, y];
    const entry = [
      Plot.line([at(0), at(SAMPLE)], { stroke: colour, strokeDasharray: dashes }),
      Plot.dot([at(SAMPLE / 2)], {
        symbol,
        r: 4,
        ...(bound ? { stroke: colour, strokeWidth: 1, fill: 'white' } : { fill: colour }),
      }),
      Plot.text([at(SAMPLE + 5)], { text: () => title, textAnchor: 'start' }),
    ];
    x += length;
    return entry;
  });
  const pixels = { type: 'identity', axis: null } as const;
  return { width, height: y + ROW / 2, margin: 0, x: pixels, y: pixels, marks };
}
