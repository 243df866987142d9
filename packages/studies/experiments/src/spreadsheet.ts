import { escapeControls } from '@ringleader/text';
import { csvFormatRows } from 'd3-dsv';

// A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe comes first.
const FORMULA = /^(?='*\s*[=+\-@＝＋－＠])/;

/** One row of a CSV file, in which text stays text. */
export function csvLine(cells: readonly (string | number | null)[]): string {
  const show = (cell: string | number | null): string =>
    typeof cell === 'string' ? escapeControls(cell).replace(FORMULA, "'") : String(cell ?? '');
  return `${csvFormatRows([cells.map(show)])}\n`;
}

/** The text that `csvLine` was given, without the apostrophe that it added. */
export function textOfCell(cell: string): string {
  return escapeControls(FORMULA.test(cell) ? cell.replace(/^'/, '') : cell);
}
