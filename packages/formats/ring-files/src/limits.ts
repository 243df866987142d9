import { InputError, MAX_LABEL_LENGTH } from '@ringleader/core';
import { MAX_PROCESSES } from '@ringleader/ring';
import { formatCount } from '@ringleader/text';
import type { Cell } from './cell.js';
import { Refusal } from './refusal.js';

/** A file is read whole. This leaves over 60 bytes for each process of the largest ring. */
export const MAX_FILE_BYTES = 64 * 2 ** 20;

/** Readers stop here. A count or a heading, and a trailing separator, may come with a ring of the greatest size. */
export const MAX_ENTRIES = MAX_PROCESSES + 2;

export class TooManyLabels extends Refusal {
  constructor(line: number) {
    super(line, `takes the ring over the limit of ${formatCount(MAX_PROCESSES)} processes`);
  }
}

export function checkFileSize(size: number): void {
  if (size > MAX_FILE_BYTES) throw new InputError('the ring is over the limit of 64 MiB a file');
}

// Even decomposed, a character takes no more than eight UTF-16 units.
const isTooLong = ({ text }: Cell): boolean =>
  text.length > MAX_LABEL_LENGTH &&
  Array.from(text.slice(0, 9 * MAX_LABEL_LENGTH).normalize()).length > MAX_LABEL_LENGTH;

export function checkLimits(labels: Cell[]): Cell[] {
  if (labels.length === 0) throw new Refusal(1, 'starts a ring that has no labels');
  if (labels.length > MAX_PROCESSES) throw new TooManyLabels(labels[MAX_PROCESSES].line);
  const long = labels.find(isTooLong);
  if (long) throw new Refusal(long.line, `has a label over the limit of ${formatCount(MAX_LABEL_LENGTH)} characters`);
  return labels;
}
