import { mention } from '@ringleader/text';
import { textsOf, type Cell } from '../cell.js';
import { keyOf } from '../links.js';
import { checkColumn, checkRow, checkRowStart, checkSplit } from '../mistakes.js';
import { columnIndex, columnName, type ReadOptions } from '../options.js';
import { Refusal, show, showAll } from '../refusal.js';
import { guessSeparator, sampleOf, sampleRows } from '../syntax/csv.js';
import { dropLines, firstLine } from '../syntax/lines.js';
import { ARROW, asOption, COMMA, NEWLINE, separatorNamed } from '../syntax/separators.js';
import { noSuchColumn } from '../table.js';
import { readNumberedColumn, readUnderHeader } from './columns.js';
import { findHeader } from './header.js';
import { readList } from './list.js';

/** Excel's way to state the separator on the first line. */
const DECLARATION = /^\n*"?sep=([^"\n])"?[,;\t ]*(?:\n|$)/i;

/** Refuses `1,000, 2,000`, in which only the commas before a space seem to separate labels. */
function checkThousands(text: string): void {
  const numbers = sampleOf(text).trim().split(/,\s+/);
  if (numbers.at(-1)?.endsWith('…')) numbers.pop();
  const grouped = numbers.find((number) => number.includes(','));
  if (!grouped || numbers.length < 2 || !numbers.every((number) => /^-?\d{1,3}(?:,\d{3})*$/.test(number))) return;
  const reason = `is ambiguous: if ${show(grouped)} is one number, write it with no comma`;
  throw new Refusal(firstLine(text), reason, [asOption(COMMA)]);
}

/** Refuses `3 -> 1 -> 2 -> 3`, and `3 -> 1 -> 2 -> (3)`. */
function checkOpenChain(labels: readonly Cell[], { labelType }: ReadOptions): void {
  const [first, last, texts] = [labels[0], labels[labels.length - 1], textsOf(labels)];
  if (first === last || (last.text !== `(${first.text})` && keyOf(first, labelType) !== keyOf(last, labelType))) return;
  const reason = `is ambiguous: the last ${show(last.text)} may close the loop or be a homonym of the first`;
  const closed = `${showAll(texts.slice(0, -1), 8)} if it closes the loop`;
  throw new Refusal(last.line, `${reason}\nwrite ${closed}, or ${showAll(texts, 9)}, with commas, if it is a process`);
}

/** Reads every form that has no brackets round it. */
export function readText(written: string, options: ReadOptions): Cell[] {
  const content = dropLines(written, 0);
  const declared = DECLARATION.exec(content)?.[1];
  const declaredAt = declared ? firstLine(content) : 0;
  const text = dropLines(content, declaredAt);
  const named = options.separator ?? declared;
  const stated = named === undefined ? undefined : separatorNamed(named);
  const header = findHeader(text, stated, options);
  if (header && header.row.length > 1) return readUnderHeader(text, header, options);

  const [heading, index, name] = [header?.row[0], columnIndex(options), columnName(options)];
  const top = heading?.line ?? (options.header ? firstLine(text) : declaredAt);
  const body = dropLines(text, top) || text;
  const separator = stated ?? (heading && !index ? NEWLINE : guessSeparator(body));
  if (name !== undefined && !heading) {
    if (options.header !== false)
      throw noSuchColumn(firstLine(text), textsOf(sampleRows(text, separator)[0] ?? []), name);
    throw new Refusal(firstLine(text), `is no header, so give ${mention('column')} a number from 1`);
  }
  // Under a lone heading, column 1 is the whole line.
  const isNumbered = index !== undefined && (index > 0 || !heading);
  const given = heading ? { ...options, header: true } : options;
  const labels = isNumbered ? readNumberedColumn(written, top, separator, given) : readList(body, separator, given);
  // On a single line, the header can only be its first entry.
  if (options.header && body === text) labels.shift();
  if (separator === ARROW && !isNumbered) checkOpenChain(labels, options);
  if (!stated && !isNumbered && given.header === undefined) checkRowStart(labels);
  if (!stated) checkSplit(labels, separator);
  if (!stated && separator === COMMA) checkThousands(body);
  const isColumn = heading !== undefined || isNumbered || separator === NEWLINE;
  return isColumn ? checkColumn(labels, options, heading?.text) : checkRow(labels, options);
}
