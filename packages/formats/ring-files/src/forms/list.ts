import { isFilled, isNumber, textsOf, widthOf, type Cell, type Row } from '../cell.js';
import { MAX_ENTRIES, TooManyLabels } from '../limits.js';
import { hasHeadings, HEADER_OR_NOT } from '../mistakes.js';
import type { ReadOptions } from '../options.js';
import { checkNotNetwork } from '../other-kinds.js';
import { Refusal, show, showAll } from '../refusal.js';
import { forEachRow, SAMPLE_ROWS } from '../syntax/csv.js';
import { ARROW, asOption, BAR, NEWLINE, SPACE, TAB, type Separator } from '../syntax/separators.js';
import { whichColumn } from '../table.js';
import { checkLateComment, isRule } from './columns.js';

const isLone = (row: Row): boolean => widthOf(row) <= 1;

const byNumber = (cells: readonly unknown[], given?: ReadOptions): ReadOptions[] =>
  cells.slice(0, 3).map((_, i) => ({ ...given, column: String(i + 1) }));

/** Whether a separator at each line break shows that one row was wrapped. */
function isWrapped(rows: readonly Row[], separator: Separator): boolean {
  const isJoined = (row: Row, i: number): boolean =>
    i === 0 || rows[i - 1].length === widthOf(rows[i - 1]) + 1 || (separator === ARROW && !isFilled(row[0]));
  // Lines of equal length may be a table whose last column is empty.
  const isRagged = separator === ARROW || rows.some((row) => row.length !== rows[0].length);
  return separator !== SPACE && separator !== TAB && isRagged && rows.every(isJoined);
}

/** Several lines of several cells are one ring only if the text or the user says so. */
function checkIsOneList(rows: readonly Row[], separator: Separator, options: ReadOptions): void {
  const wide = rows.find((row) => !isLone(row));
  if (rows.length === 1 || !wide || isWrapped(rows, separator)) return;
  const sample = rows.slice(0, SAMPLE_ROWS);
  const isHeaded = options.header === undefined && hasHeadings(sample);
  if (options.separator !== undefined && (separator === SPACE || !isHeaded)) return;
  checkNotNetwork(rows);
  if (rows.length > 3 && !options.header) checkNotNetwork(rows.slice(1), { header: true });
  const [{ line }, top] = [wide[0], textsOf(wide.slice(0, widthOf(wide)))];
  const [title, lines, cells] = [isHeaded ? [{ header: true }] : [], asOption(NEWLINE), asOption(separator)];
  if (sample.some((row) => row.length !== wide.length && widthOf(row) !== top.length)) {
    const reason = `is ambiguous: it has several entries (${showAll(top, 5)}), and there are other lines`;
    throw new Refusal(line, reason, [...title, ...(separator === SPACE || top.length === 2 ? [lines] : []), cells]);
  }
  // The cells of a table may be one ring only if they are of one kind.
  const isAlike = new Set(sample.flat().filter(isFilled).map(isNumber)).size === 1;
  const others = [
    ...(top.length === 2 && !hasHeadings(sample) ? [lines] : []),
    ...byNumber(top),
    ...(isAlike ? [cells] : []),
  ];
  throw whichColumn(line, top, [...title, ...others]);
}

function flatten(rows: readonly Row[], separator: Separator): Cell[] {
  const labels: Cell[] = [];
  const mayLead = [ARROW, BAR, TAB].includes(separator);
  for (const row of rows) {
    const width = Math.max(1, widthOf(row));
    for (let i = mayLead && width > 1 && !isFilled(row[0]) ? 1 : 0; i < width; i++) {
      if (!isFilled(row[i])) {
        const place = i > 0 ? ` after ${show(row[i - 1].text)}` : '';
        throw new Refusal(row[i].line, `has an empty cell${place}, where a label should be`);
      }
      labels.push(row[i]);
    }
  }
  return labels;
}

/** Whether the first line is a count to pass over. Refuses a count, a heading or a title that may be a label. */
function startsWithCount([top, ...below]: readonly Row[], separator: Separator): boolean {
  const [first] = top;
  const refuse = (what: string, choices = HEADER_OR_NOT): never => {
    throw new Refusal(first.line, `is ambiguous: ${show(first.text)} ${what}`, choices);
  };
  const isColumn = below.every(isLone);
  const continues = !isColumn && isWrapped([top, ...below], separator);
  if (isLone(top) && /^\d+$/.test(first.text)) {
    const matches = Number(first.text) === below.reduce((sum, row) => sum + widthOf(row), 0);
    if (matches && !isColumn && !(continues && below.at(-1)?.every(isFilled))) return true;
    if (matches) refuse('may be a count or a label');
    // pandas writes 0 over a column that has no name. Over numbers it is a label, since people number from 0.
    if (isColumn && first.text === '0' && !below.some(([cell]) => isNumber(cell)))
      refuse('may be a label, or the header that pandas writes over a column with no name');
    if (isColumn || continues) return false;
    checkNotNetwork(below, { header: true });
    if (Number(first.text) !== below.length) refuse('looks like a count, but not of the labels that follow');
    refuse('counts the lines that follow, and they have several columns', byNumber(below[0], { header: true }));
  }
  if (continues) return false;
  if (isLone(top) && hasHeadings([[first], ...below])) refuse('may be a header or a label');
  const isOverNumbers = below.every((row) => row.filter(isFilled).every(isNumber));
  const isTitle = !isLone(top) && !isNumber(first) && isOverNumbers && widthOf(top) !== widthOf(below[0]);
  return isTitle && refuse('may start a title or be a label');
}

/** Labels with no header over them: a row, a column, or a row wrapped over several lines. */
export function readList(text: string, separator: Separator, options: ReadOptions): Cell[] {
  const rows: Row[] = [];
  let entries = 0;
  forEachRow(text, separator, (row, comment) => {
    if (options.header && separator === NEWLINE) checkLateComment(row[0], comment);
    if (rows.length === 0 && options.header && isRule(row, NEWLINE)) return;
    rows.push(row);
    if ((entries += widthOf(row)) <= MAX_ENTRIES) return;
    // The entries of a table are not all labels, so its size is not yet the fault.
    if (rows.length > SAMPLE_ROWS) checkIsOneList(rows, separator, options);
    throw new TooManyLabels(row[0].line);
  });
  if (options.header === undefined && rows.length > 1 && startsWithCount(rows, separator)) rows.shift();
  else checkIsOneList(rows, separator, options);
  return flatten(rows, separator);
}
