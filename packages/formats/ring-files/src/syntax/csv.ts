import { truncate } from '@ringleader/text';
import Papa from 'papaparse';
import { isFilled, plainNumber, widthOf, type Row } from '../cell.js';
import { MAX_ENTRIES, TooManyLabels } from '../limits.js';
import { Refusal, show } from '../refusal.js';
import { COMMENT_LINE, firstLine, lineAt, rewrite } from './lines.js';
import { asOption, literally, MARKS, NEWLINE, SPACE, TAB, type Separator } from './separators.js';

/** How much of a file decides its separator and its header. */
const SAMPLE_LENGTH = 2 ** 16;
/** Enough to tell a header from the rows under it. */
export const SAMPLE_ROWS = 50;

// `Room # 4` is a label.
const LATE_COMMENT = /(?<=[ \t])# (?!\d)[^\n]*/.source;
const OTHER_QUOTES = /'[^'\n]*'|“[^“”\n]*”|‘[^‘’\n]*’/.source;
const NOT_SEPARATORS = `${COMMENT_LINE.source}|${LATE_COMMENT}|(?<![\\p{L}\\d])("[^"]*"?|(?:${OTHER_QUOTES})(?!\\w))`;

// The CSV reader gives only text, so a cell's kind is put at its start, as a character that no ring file holds.
const [QUOTED, COMMENT] = ['\x01', '\x02'];

const AFTER_QUOTE = 'has text after a closing quote: inside quotes, a quote is written twice';

const quote = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** The closing `…` keeps a cell that was cut short, such as the start of id17, from passing for a heading. */
export function sampleOf(text: string): string {
  return truncate(text, firstLine(text) + SAMPLE_LENGTH);
}

export function guessSeparator(text: string): Separator {
  const sample = sampleOf(text.slice(firstLine(text) - 1))
    .replace(new RegExp(NOT_SEPARATORS, 'gu'), (_, quoted?: string) => (quoted ? 'q' : ''))
    .replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : gap.includes('\t') ? '\t' : ' '))
    // White space beside a mark is only padding.
    .replace(/[ \t]?([,;|])[ \t]?/g, '$1')
    .trim();
  return [...MARKS, SPACE].find(({ pattern }) => pattern.test(sample)) ?? NEWLINE;
}

/** Matches a line of comment, or else captures a late comment, a quoted cell, or another spelling of the separator. */
function typedSyntax(separator: Separator): string {
  const { mark, pattern } = separator;
  const padding = separator === TAB ? '[^\\S\\n\\t]*' : '[^\\S\\n]*';
  const ending = `(?=${padding}(?:${pattern.source}|\\n|$|${LATE_COMMENT}))`;
  const quoted = `(?<=^|\\n|${pattern.source})${padding}("[^"]*(?:""[^"]*){0,65536}"|(?:${OTHER_QUOTES})${ending}|")`;
  const respelt = `(?!${literally(mark)}\\S)(?:${pattern.source})`;
  return `${COMMENT_LINE.source}|(${LATE_COMMENT})|${quoted}|(${respelt})`;
}

/** Rewrites what people type as RFC 4180: comments, other quotes, padding round quotes, and arrows or runs of spaces. */
function toCsv(text: string, separator: Separator): string {
  const { mark } = separator;
  return rewrite(`${text}\n`, typedSyntax(separator), ([, comment, cell, between]) => {
    if (cell) return cell.startsWith('"') ? `"${QUOTED}${cell.slice(1)}` : quote(QUOTED + cell.slice(1, -1));
    return comment ? mark + quote(COMMENT + comment.trimEnd()) : between ? mark : '';
  });
}

/** Visits each row that is not empty, with the comment that ends it. */
export function forEachRow(text: string, separator: Separator, visit: (row: Row, comment?: string) => void): void {
  let line = firstLine(text);
  const step = ({ data, errors }: Papa.ParseStepResult<string[]>): void => {
    const comment = data.at(-1)?.startsWith(COMMENT) ? data.pop()?.slice(1) : undefined;
    const texts = separator === SPACE ? data.filter(Boolean) : data;
    if (texts.length > MAX_ENTRIES) throw new TooManyLabels(line);
    if (errors[0]?.code === 'MissingQuotes') throw new Refusal(line, 'opens a quote that is never closed');
    if (errors.length > 0) throw new Refusal(line, AFTER_QUOTE, [...MARKS, SPACE].map(asOption));
    const row = texts.map((written) => {
      const quoted = written.startsWith(QUOTED);
      const cell = { text: plainNumber(written.slice(quoted ? 1 : 0).trim()), line, quoted };
      if (quoted && written.includes('\n')) line += lineAt(written) - 1;
      return cell;
    });
    line++;
    // A lone "" is how a missing value is written in a file of one column.
    if (row.some(isFilled) || (row.length === 1 && row[0].quoted)) visit(row, comment);
  };
  const csv = toCsv(text.slice(line - 1), separator);
  Papa.parse(csv, { delimiter: separator.mark, newline: '\n', fastMode: false, step });
}

/** The first rows, as far as they can be read: a wrong separator may make nonsense of the quotes. */
export function sampleRows(text: string, separator: Separator): Row[] {
  const rows: Row[] = [];
  try {
    forEachRow(sampleOf(text), separator, (row) => rows.push(row));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return rows.slice(0, SAMPLE_ROWS);
}

/** Refuses a comment after line `top`, such as `#1,3`, that would also be a row with a cell in column `index`. */
export function checkNoHiddenRow(text: string, top: number, separator: Separator, index: number, width: number): void {
  const tight = separator === TAB ? /^[^\S\n]*#[\S\t]/m : /^[^\S\n]*#\S/m;
  if (width < 2 || !tight.test(text)) return;
  let [line, counted] = [1, 0];
  for (const { 0: comment, 1: late, 2: cell, index: at } of text.matchAll(new RegExp(typedSyntax(separator), 'g'))) {
    if (late || cell || !tight.test(comment) || !separator.pattern.test(comment)) continue;
    [line, counted] = [line + lineAt(text.slice(counted, at)) - 1, at];
    const filled = widthOf(sampleRows(comment.replace('#', 'x'), separator).at(0) ?? []);
    if (line <= top || filled > width || filled < (separator === SPACE ? width : index + 1)) continue;
    const mends = 'quote its first cell if it is a row, or add a space after the # if it is a comment';
    throw new Refusal(line, `is ambiguous: ${show(comment.trim())} may be a row or a comment: ${mends}`);
  }
}
