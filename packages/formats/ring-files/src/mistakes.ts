// Text that would pass for a label and is seldom meant as one: headings, stray syntax and missing values.
import { doubtAboutExponent, hasBareExponent, isDecimal } from '@ringleader/core';
import { isNumber, type Cell, type Row } from './cell.js';
import { foldName, wantedNames, type ReadOptions } from './options.js';
import { Refusal, refuseCell, show } from './refusal.js';
import { ARROW, asOption, MARKS, NEWLINE, SPACE, type Separator } from './syntax/separators.js';

export const HEADING_WORD =
  /(?:^|[\s_.-])(?:label|u?id|identifier|(?:host)?name|node|host|process|ring|value|address|key|étiquette|nom)(?:e?s)?$|:$/i;
export const NO_VALUE = /^(?:n\/?a|<NA>|nan|null|none|undefined|\\N)$/i;
export const HEADER_OR_NOT: ReadOptions[] = [{ header: true }, { header: false }];

/** So many cells of a line, or words of a cell, show what kind it is. */
const SAMPLE_CELLS = 50;
export const AS_TEXT: ReadOptions[] = [{ labelType: 'text' }];
const ANY_MARK = new RegExp(MARKS.map(({ pattern }) => pattern.source).join('|'));
// Punctuation alone, a caption, a comment, a number that ends a sentence, or an arrow that points back.
const STRAY = /^[-–—.…:=<>/\\]+$|[^:]:$|^(?:#|\/\/)|^\d+(?:\.+|…)$|<[-<]|>>$|^[<⟨][^>⟩]*$|[←↔⟵⟷⇄⇆]/;
// The first label with what came before it, as in ring=3,1,2 or ⟨3,1,2⟩.
const PREFIXED = /^(\p{L}+[=:]|[<⟨〈〈`$])[+-]?\d+$/u;

// What spreadsheets and programs write in a column, in place of a number.
const NO_NUMBER = /^(?:#(?:N\/A|[A-Z/0]+[!?])|-?inf(?:inity)?|[-–—?]+)$/i;
const TYPE =
  /^[<([]?(?:u?int(?:eger|\d+)?|bigint|long|float\d*|double|dbl|num(?:ber|eric)?|str(?:ing)?|(?:var)?char|chr|text)[>)\]]?$/i;
const SUMMARY = /^(?:(?:grand )?total|sum|count|average|mean)\b|^\(?\d+ rows?\b|\S\s+\S+\s+\S/i;
const COMMA_AND_EXPONENT = /^[+-]?\d+,\d*e[+-]?\d+$/i;
const NEGATED = /^\(\d[\d.,]*\)$|^\d[\d.,]*-$/;
// Such as 1,5 or 1 000 or 1.000.000, and 3. as NumPy prints it.
const FORMATTED =
  /^[+-]?\d{1,3}(?:[,.'’\s]\d{3}){0,20}[,'’\s]\d+(?:\.\d+)?$|^[+-]?\d+(?:,\d+|\.)$|^-?\d{1,3}(?:\.\d{3}){2}$/;

/** Whether an unquoted entry looks like a piece of the syntax round a ring. */
const isStray = (text: string): boolean => STRAY.test(text) || /[[({]/.test(text) !== /[\])}]/.test(text);

/** Whether an unquoted entry is syntax, or numbers that ran together, unlike the one number 1,5 or 1 000. */
export function isDebris(text: string): boolean {
  const isOneNumber = /^[+-]?\d+(?:[.,\s]\d{3}){0,20}(?:[,.]\d+)?$/.test(text);
  const isSeveral = /^[\d\s,;|.+-]+$/.test(text) && /[\s,;|]/.test(text);
  return !isOneNumber && (isSeveral || isStray(text) || /^[,;]|[,;]$|\||^- /.test(text) || ARROW.pattern.test(text));
}

/** Whether the top of a column stands apart from the entries under it, as a heading would. */
export function looksLikeHeading(top: Cell, below: readonly Cell[]): boolean {
  if (!/\p{L}/u.test(top.text) || isNumber(top) || below.length === 0) return false;
  const isOwn = (trait: RegExp): boolean => trait.test(top.text) && !below.some(({ text }) => trait.test(text));
  return below.every(isNumber) || [/^\D*$/, /^\p{Lu}/u, HEADING_WORD].some(isOwn);
}

/** Whether any column of these rows seems to start with a heading. */
export function hasHeadings([top = [], ...below]: readonly Row[]): boolean {
  return top.slice(0, SAMPLE_CELLS).some((cell, index) => {
    const column = below.flatMap((row) => row.slice(index, index + 1));
    return cell.text ? looksLikeHeading(cell, column) : column.length > 0 && column.every(({ text }) => text);
  });
}

export const headerOrLabel = ({ line, text }: Cell): Refusal =>
  new Refusal(line, `is ambiguous: ${show(text)} may be a header or a label`, HEADER_OR_NOT);

/** Refuses labels which show that the separator was guessed wrongly, or that more than labels was pasted. */
export function checkSplit(labels: readonly Cell[], separator: Separator): void {
  const texts = labels.filter((label) => !isNumber(label));
  const asItIs = asOption(separator);
  for (const label of texts) {
    const { text, line, quoted } = label;
    // Quotes round a whole ring of numbers were meant for a shell, or added by a spreadsheet.
    if (
      quoted &&
      labels.length === 1 &&
      text.split(/[\s,;]+/).every((part) => part === '' || isDecimal(part)) &&
      /\d/.test(text)
    ) {
      throw new Refusal(line, `is ambiguous: ${show(text)} is one label, unless you remove its quotes`, [asItIs]);
    }
    if (quoted) continue;
    const words = /\s/.test(text) ? text.split(/\s+/, SAMPLE_CELLS) : undefined;
    const isSeveral =
      words && (labels.length === 1 || words[texts.length < labels.length ? 'some' : 'every'](isDecimal));
    const inner = ANY_MARK.test(text) ? MARKS.find(({ pattern }) => pattern.test(text)) : isSeveral && SPACE;
    if (inner) {
      const reason = `is ambiguous: ${show(text)} may be one label or several: quote it if it is one`;
      throw new Refusal(line, reason, [asItIs, asOption(inner)]);
    }
    if (!isStray(text)) continue;
    const choice = label === labels[0] && separator !== NEWLINE ? { header: true } : { separator: text };
    const choices = choice.header || (separator === SPACE && /^[-–—>/:]$/.test(text)) ? [choice] : [];
    refuseCell(label, 'which does not look like a label: remove it, or quote it', choices);
  }
}

/** Refuses a row of numbers that starts with its own heading, or with a mark stuck to its first number. */
export function checkRowStart(labels: readonly Cell[]): void {
  if (labels.length < 3 || labels[0].quoted || !labels.slice(1, -1).every(isNumber)) return;
  const [{ text, line }] = labels;
  const prefix = PREFIXED.exec(text)?.[1];
  const remedy = `write only the labels, or quote ${show(text)} if it is one`;
  if (prefix) throw new Refusal(line, `has ${show(prefix)} before the first number: ${remedy}`);
  if (HEADING_WORD.test(text) && isNumber(labels[labels.length - 1])) throw headerOrLabel(labels[0]);
}

/** Refuses 1.23457E+15, and 1e5 among numbers. Only in brackets do quotes, or their lack, say which 1e5 is. */
export function checkExponents(labels: readonly Cell[], inBrackets: boolean): void {
  const amongNumbers = labels.some(isNumber) || labels.every(({ text }) => hasBareExponent(text));
  for (const label of labels) {
    const doubt = doubtAboutExponent(label.text);
    if (doubt && (!hasBareExponent(label.text) || (inBrackets ? !label.quoted : amongNumbers)))
      refuseCell(label, `which ${doubt}`, AS_TEXT);
  }
}

/** Refuses `1,200` beside `300`. Numbers of one shape and no sign have the same order as text, so they may stay. */
function checkFormatted(labels: readonly Cell[], { separator }: ReadOptions): void {
  const shape = ({ text }: Cell): string => text.replace(/\d/g, '0');
  const odd = separator ? undefined : labels.find((label) => !isNumber(label) && FORMATTED.test(label.text));
  const isAtStake = odd && (odd.text.startsWith('-') || labels.some((label) => shape(label) !== shape(odd)));
  refuseCell(isAtStake && odd, 'which would be ordered as text: write numbers as in 1234 or 1234.5', AS_TEXT);
}

/** Refuses `3,NA,2`, and `"1,200",300`. */
export function checkRow(labels: Cell[], options: ReadOptions): Cell[] {
  if (options.labelType === 'text' || !labels.some(isNumber)) return labels;
  checkFormatted(labels, options);
  const isGappy = labels.every((label) => isNumber(label) || NO_VALUE.test(label.text));
  const gap = isGappy && labels.find((label) => !label.quoted && !isNumber(label));
  refuseCell(gap, 'which looks like a missing value: quote it if it is a label');
  return labels;
}

/** Refuses what a spreadsheet or a program writes in a column, which would otherwise pass for a text label. */
export function checkColumn(labels: Cell[], options: ReadOptions, heading = ''): Cell[] {
  const texts = labels.filter((label) => label.text !== '' && !isNumber(label));
  if (options.labelType === 'text' || texts.length === 0) return labels;
  const refuse = (label: Cell | false | undefined, cause: string): void => refuseCell(label, `which ${cause}`, AS_TEXT);
  const all = (pattern: RegExp): Cell[] => texts.filter(({ text }) => pattern.test(text));
  // Files that were joined end to end have their header more than once.
  const again = wantedNames(options).includes(foldName(heading)) && texts.find(({ text }) => text === heading);
  if (again) throw new Refusal(again.line, `repeats the heading ${show(heading)}`, AS_TEXT);
  const missing = texts.filter(({ text }) => NO_VALUE.test(text) || NO_NUMBER.test(text));
  const amongNumbers = texts.length < labels.length && texts.length === missing.length;
  refuse(amongNumbers ? missing[0] : missing.find(({ text }) => text.startsWith('#')), 'looks like a missing value');
  const lone = labels.length > 1 && texts.length === 1 ? texts[0] : undefined;
  const units = lone && /^[<([]\D*[>)\]]$/.test(lone.text) ? texts : all(TYPE);
  const isUnit = heading !== '' && labels.length > 1 && units.length === 1 && units[0] === labels[0];
  refuse(isUnit && units[0], 'looks like a type or a unit: remove that row');
  const isSummary = lone && lone === labels.at(-1) && SUMMARY.test(lone.text.slice(0, 100));
  refuse(isSummary && lone, 'looks like a summary or a note under the labels');
  refuse(
    all(COMMA_AND_EXPONENT)[0],
    'may have been rounded, and would be ordered as text: write it as in 1234 or 1234.5',
  );
  refuse(all(NEGATED)[0], 'would be ordered as text: write a negative number as in -10');
  checkFormatted(labels, options);
  return labels;
}

/** Refuses the last row of a table if a cell beside the label says that it is a total. */
export function checkNotTotal(row: Row, index: number): void {
  const word = row.find(
    ({ text, quoted }, i) => i !== index && !quoted && /^(?:(?:grand )?totals?|sum):?$/i.test(text),
  );
  refuseCell(word, 'which looks like a summary under the labels: remove the row, or quote the word');
}
