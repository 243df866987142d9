import type { SymbolName } from '@observablehq/plot';

/** How one algorithm is drawn. Shape and dashes tell it apart, and colour only helps. */
export interface Style {
  readonly symbol: SymbolName;
  readonly colour: string;
  readonly dashes?: string;
}

export const FONT_SIZE = 13;
export const BOUND_DASHES = '1.5 3.5';

const SYMBOLS: readonly SymbolName[] = ['circle', 'square', 'triangle', 'diamond', 'star', 'cross', 'wye'];
// Okabe and Ito's colours, which suit the colour-blind, without the yellow that fades in print.
const COLOURS = ['#0072b2', '#d55e00', '#000000', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];
const DASHES = [undefined, '9 3', '9 3 2 3'];

export function styleOf(series: number): Style {
  const round = Math.floor(series / SYMBOLS.length);
  return {
    symbol: SYMBOLS[series % SYMBOLS.length],
    colour: COLOURS[(series + 3 * round) % COLOURS.length],
    dashes: DASHES[round % DASHES.length],
  };
}
