import { InputError, type LabelType } from '@ringleader/core';
import { makeRing, type Ring } from '@ringleader/ring';
import { textsOf, type Cell } from './cell.js';
import { explain } from './explain.js';
import { fieldText, parseBrackets, readBrackets } from './forms/brackets.js';
import { readText } from './forms/text.js';
import { checkFileSize, checkLimits } from './limits.js';
import { checkExponents } from './mistakes.js';
import type { ReadOptions } from './options.js';
import { checkSignature } from './other-kinds.js';
import { Refusal } from './refusal.js';
import type { Group } from './syntax/json.js';
import { dropLines, lineAt } from './syntax/lines.js';

// Byte-order marks, soft hyphens, zero-width spaces and marks of direction: unseen, they would part two homonyms.
const INVISIBLE = /[\ufeff\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/g;

/** A refusal tries each option that it offers on this much of the text, since a large file takes seconds to read. */
const TRIAL_LENGTH = 2 ** 20;

function checkIsText(text: string): void {
  // eslint-disable-next-line no-control-regex -- control characters are what it looks for
  const at = text.search(/[\0-\x08\x0e-\x1f\ufffd]/);
  if (at < 0) return;
  const cause =
    text[at] === '\ufffd'
      ? 'bytes that are not UTF-8 text, perhaps Latin-1 or Windows-1252'
      : 'bytes that are not text, perhaps binary data or UTF-16 with no byte-order mark';
  throw new Refusal(lineAt(text, at), `has ${cause}: save the file as UTF-8`);
}

/** Reads a ring in any form, inline or from a file. Throws only InputError, and never guesses between two readings. */
export function parseRing(written: string, options: ReadOptions = {}): Ring {
  checkFileSize(written.length);
  const whole = written.replace(INVISIBLE, '').replace(/\r\n?/g, '\n');
  const text = dropLines(whole, 0);
  // Brackets are parsed once, however many options a refusal tries.
  let brackets: Group | undefined;
  const typeOf = ({ labelType }: ReadOptions): LabelType | undefined =>
    labelType ?? (fieldText(brackets, 'labeltype') === 'text' ? 'text' : undefined);
  const read = (choice: ReadOptions, end?: number): Cell[] => {
    const given = { ...options, ...choice };
    brackets ??= parseBrackets(text, given);
    const labels = checkLimits(brackets ? readBrackets(brackets, given) : readText(whole.slice(0, end), given));
    if (typeOf(given) !== 'text') checkExponents(labels, brackets !== undefined);
    return labels;
  };
  try {
    checkIsText(whole);
    if (text === '') throw new InputError(`the ring has no labels${whole.includes('#') ? ', only # comments' : ''}`);
    checkSignature(text);
    const labels = textsOf(read({}));
    return makeRing(labels, typeOf(options));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const cut = brackets ? -1 : whole.indexOf('\n', TRIAL_LENGTH);
    throw explain(error, read, cut > 0 && lineAt(whole, cut) > error.line ? (choice) => read(choice, cut) : undefined);
  }
}
