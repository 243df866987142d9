import { existsSync, readFileSync, statSync } from 'node:fs';
import { InputError } from '@ringleader/core';
import type { ResultText } from '@ringleader/experiments';
import { escapeControls } from '@ringleader/text';
import { fileError } from '../files/errors.js';
import { JOURNAL_START } from '../files/kinds.js';
import { decodeText, MAX_TEXT_BYTES } from '../files/text.js';
import { journalPathOf } from './journal.js';

/** The text of a file that should be a finished result. */
export function readResultFile(path: string): ResultText {
  const name = escapeControls(path);
  const unfinished = (): InputError => new InputError(`${name} is unfinished: type its command again to finish it`);
  if (!existsSync(path) && existsSync(journalPathOf(path))) throw unfinished();
  let bytes;
  try {
    const file = statSync(path);
    if (file.isCharacterDevice()) throw new InputError(`${name} is a device, not a result file`);
    if (file.size > MAX_TEXT_BYTES) throw new InputError(`${name} is over the limit of 400 MiB for a result file`);
    bytes = readFileSync(path);
  } catch (error) {
    throw fileError(error, 'read', path);
  }
  const text = decodeText(bytes);
  if (text.startsWith(JOURNAL_START)) throw unfinished();
  return { name, text };
}
