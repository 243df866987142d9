import { deriveSeed } from '@ringleader/ring';
import { escapeControls } from '@ringleader/text';
import Papa from 'papaparse';

// A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe comes first.
const FORMULA = /^(?='*\s*[=+\-@＝＋－＠])/;

/** One row of a CSV file, in which text stays text. */
export function csvLine(cells: readonly (string | number | null)[]): string {
  const show = (cell: string | number | null): string =>
    typeof cell === 'string' ? escapeControls(cell).replace(FORMULA, "'") : String(cell ?? '');
  return `${Papa.unparse([cells.map(show)])}\n`;
}

/** The text that `csvLine` was given, without the apostrophe that it added. */
export function textOfCell(cell: string): string {
  return escapeControls(FORMULA.test(cell) ? cell.replace(/^'/, '') : cell);
}

/** Visits each row that is not blank, with its number among all rows, from 1. */
export function forEachCsvRow(text: string, visit: (cells: string[], line: number) => void): void {
  let line = 0;
  const step = ({ data }: Papa.ParseStepResult<string[]>): void => {
    line++;
    if (data.some((cell) => cell.trim() !== '')) visit(data, line);
  };
  // The parser expects one kind of line end, and a file that two programs have written has two.
  Papa.parse(text.replace(/\r\n?/g, '\n'), { delimiter: ',', newline: '\n', step });
}

export function csvRows(text: string): string[][] {
  const rows: string[][] = [];
  forEachCsvRow(text, (cells) => rows.push(cells));
  return rows;
}

/** Shows an honest change to a text. The letter in front keeps a spreadsheet from reading 1234e567 as a number. */
export const digestCell = (text: string): string => `d${deriveSeed(0, text).toString(16).padStart(8, '0')}`;
