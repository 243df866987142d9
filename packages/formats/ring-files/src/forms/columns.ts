import { counted } from '@ringleader/text';
import { isFilled, isNumber, textsOf, widthOf, type Cell, type Row } from '../cell.js';
import { MAX_ENTRIES, TooManyLabels } from '../limits.js';
import { checkColumn, checkNotTotal, hasHeadings, HEADER_OR_NOT } from '../mistakes.js';
import { columnIndex, type ReadOptions } from '../options.js';
import { areNeighbourLists, otherKind } from '../other-kinds.js';
import { Refusal, show } from '../refusal.js';
import { checkNoHiddenRow, forEachRow, sampleRows } from '../syntax/csv.js';
import { dropLines, firstLine } from '../syntax/lines.js';
import { BAR, SPACE, TAB, type Separator } from '../syntax/separators.js';
import { numbersTo, readTable } from '../table.js';
import type { Header } from './header.js';

/** The dashes under a header in Markdown, psql and PowerShell. */
export const isRule = (row: Row, separator: Separator): boolean =>
  row.every(({ text }) => /^[-=+:| ─═]*$/.test(text)) &&
  row.some(({ text }) => text.length > (separator === BAR ? 0 : 1));

/** A spreadsheet writes the cell `Room # A` with no quotes, so taking its end for a comment could make homonyms. */
export function checkLateComment(last: Cell, comment: string | undefined): void {
  if (!comment || last.quoted || !isFilled(last) || isNumber(last)) return;
  const remedy = 'quote the cell, or put the comment on a line of its own';
  throw new Refusal(last.line, `is ambiguous: ${show(comment)} may be a comment or part of a cell: ${remedy}`);
}

/** One column of rows that are `width` cells wide. */
function readColumn(body: string, separator: Separator, index: number, width: number): Cell[] {
  const cells: Cell[] = [];
  let lastRow: Row = [];
  forEachRow(body, separator, (row, comment) => {
    // MySQL also draws a rule under the last row.
    if ((cells.length === 0 || (separator === BAR && row.length === 1)) && isRule(row, separator)) return;
    const [{ line }, last, filled] = [row[0], row[row.length - 1], widthOf(row)];
    if (index >= row.length - 1 && separator !== SPACE) checkLateComment(last, comment);
    // A short row is safe only where empty cells leave a trace. Lone text may be a footnote, or use another separator.
    const mustBeFull = index < filled && (separator === SPACE || (row.length === 1 && !isNumber(row[0])));
    if (filled > width || (mustBeFull && filled < width)) {
      const size = `${counted(filled, 'cell')} where the table has ${counted(width, 'column')}`;
      throw new Refusal(line, `has ${size}: quote any cell that holds the separator, and start a note with #`);
    }
    if (cells.push(row.at(index) ?? { text: '', line, quoted: false }) > MAX_ENTRIES) throw new TooManyLabels(line);
    lastRow = row;
  });
  if (cells.length > 1) checkNotTotal(lastRow, index);
  return cells;
}

export function readUnderHeader(text: string, { row, separator, below }: Header, options: ReadOptions): Cell[] {
  const [{ line }] = row;
  const headings = textsOf(row);
  const isSquare = below.length > 2 && below.slice(0, -1).every(([first], i) => first.text === headings[i + 1]);
  if (isSquare && options.column === undefined) throw otherKind(line, 'an adjacency matrix');
  // R and pandas print row numbers with no heading over them.
  const isNumbered = (other: Row, i: number): boolean =>
    widthOf(other) === row.length + 1 && [`${i}`, `${i + 1}`].includes(other[0].text);
  const shift = [SPACE, TAB].includes(separator) && below.length > 1 && below.slice(0, -1).every(isNumbered) ? 1 : 0;
  const body = dropLines(text, below.length > 0 ? below[0][0].line - 1 : line);
  const columns: Cell[][] = [];
  const column = (i: number): Cell[] => {
    checkNoHiddenRow(text, line, separator, i + shift, row.length + shift);
    return (columns[i] ??= checkColumn(
      readColumn(body, separator, i + shift, row.length + shift),
      options,
      headings[i],
    ));
  };
  return readTable({ line, headings, column }, options);
}

/** A column given by number, in a table with no header that we know. It starts after line `top`. */
export function readNumberedColumn(text: string, top: number, separator: Separator, options: ReadOptions): Cell[] {
  const body = dropLines(text, top) || text;
  const [line, rows] = [firstLine(body), sampleRows(body, separator)];
  const width = Math.max(1, ...rows.map(({ length }) => length));
  checkNoHiddenRow(text, top, separator, columnIndex(options) ?? 0, width);
  const isRagged = separator === SPACE && columnIndex(options) === 0 && rows.some(({ length }) => length < width);
  if (options.header === undefined && (hasHeadings(rows) || (isRagged && rows[0].length === 1))) {
    throw new Refusal(line, 'is ambiguous: it may be a header or the first process', HEADER_OR_NOT);
  }
  const lists: Row[] = [];
  if (isRagged) forEachRow(body, separator, (row) => lists.length > MAX_ENTRIES || lists.push(row));
  if (areNeighbourLists(lists)) return lists.map(([first]) => first);
  const column = (i: number): Cell[] => readColumn(body, separator, i, width);
  return readTable({ line, headings: numbersTo(width), column }, options);
}
