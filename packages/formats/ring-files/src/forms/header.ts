import { isFilled, isNumber, textsOf, widthOf, type Cell, type Row } from '../cell.js';
import { hasHeadings, HEADER_OR_NOT } from '../mistakes.js';
import { columnIndex, columnName, foldName, wantedNames, type ReadOptions } from '../options.js';
import { Refusal, show } from '../refusal.js';
import { checkNoHiddenRow, sampleOf, sampleRows } from '../syntax/csv.js';
import { dropLines } from '../syntax/lines.js';
import { ARROW, MARKS, NEWLINE, SPACE, type Separator } from '../syntax/separators.js';
import { findLinkColumn, findLinkEnds } from '../table.js';

export interface Header {
  readonly row: Row;
  readonly separator: Separator;
  readonly above: readonly Row[];
  /** Only the first rows. */
  readonly below: readonly Row[];
}

function isUnderTitle({ row: header, above, below }: Header): boolean {
  const width = Math.max(2, header.filter(isFilled).length);
  if (header.length > 1) return above.every((row) => row.filter(isFilled).length < width);
  const isOverNumbers = below.every(([cell]) => isNumber(cell));
  return above.every(([title]) => /\s/.test(title.text) || (!isNumber(title) && isOverNumbers));
}

/** A sentence with the word `label` in it splits at spaces too, so such a header must have two like rows under it. */
function headsTable({ row, separator, below }: Header): boolean {
  if (separator !== SPACE) return separator === NEWLINE || row.length > 1;
  return widthOf(row) > 1 && below.filter((other) => [0, 1].includes(widthOf(other) - widthOf(row))).length >= 2;
}

/** A header with no column of labels names links, as `node,next` does, or stands apart from the rows under it. */
function isOtherHeader(header: Header, options: ReadOptions): boolean {
  const { row, separator, above, below } = header;
  if (widthOf(row) < 2 || below.length === 0 || !isUnderTitle(header)) return false;
  const hasNames = !row.some(isNumber);
  const hasLinks = hasNames && (findLinkColumn(textsOf(row)) ?? findLinkEnds(textsOf(row)));
  if (hasLinks) return below.slice(0, 2).every(({ length }) => length >= row.length);
  if (separator === SPACE || columnIndex(options) !== undefined) return false;
  if (options.header) return above.length === 0 && widthOf(below[0]) === widthOf(row);
  return hasNames && below.every(({ length }) => length === widthOf(row)) && hasHeadings([row, ...below]);
}

/** The row that names the columns, perhaps under a title. */
export function findHeader(text: string, stated: Separator | undefined, options: ReadOptions): Header | undefined {
  const isAllNumbers = options.column === undefined && /^[\d\s,;.+-]*$/.test(sampleOf(text));
  if (options.header === false || (isAllNumbers && !options.header)) return undefined;
  const isWanted = (cell: Cell): boolean => wantedNames(options).includes(foldName(cell.text));
  const candidates = (stated ? [stated, NEWLINE] : [...MARKS.filter((mark) => mark !== ARROW), NEWLINE, SPACE])
    .map((separator) => ({ separator, rows: sampleRows(text, separator) }))
    .flatMap(({ separator, rows }) =>
      rows.map((row, i) => ({ row, separator, above: rows.slice(0, i), below: rows.slice(i + 1) })),
    )
    .filter(headsTable);
  const header = candidates.find(({ row }) => row.some(isWanted));
  if (!header) return candidates.find((other) => isOtherHeader(other, options));
  const { row, below } = header;
  const { line, text: name } = row.find(isWanted) as Cell;
  if (below.length === 0 && dropLines(text, line) === '') {
    checkNoHiddenRow(text, line, header.separator, row.findIndex(isWanted), row.length);
    const choices = header.above.length === 0 ? [{ header: false }] : [];
    throw new Refusal(line, `looks like a header, as it has ${show(name)}, but no labels follow`, choices);
  }
  if (options.header ?? columnName(options) !== undefined) return header;
  if (row.some(isNumber) || !isUnderTitle(header)) {
    throw new Refusal(line, `is ambiguous: ${show(name)} may head a column or be a label`, HEADER_OR_NOT);
  }
  const rival = below.flat().find((cell) => isWanted(cell) && !textsOf(row).includes(cell.text));
  if (!rival) return header;
  const reason = `is ambiguous: the header may be here, with ${show(rival.text)}, or above, with ${show(name)}`;
  throw new Refusal(rival.line, reason, [{ column: rival.text }, { header: true }]);
}
