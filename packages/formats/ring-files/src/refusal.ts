import { quoteLabel } from '@ringleader/ring';
import { truncate } from '@ringleader/text';
import type { Cell } from './cell.js';
import type { ReadOptions } from './options.js';

/** Why a reader stopped. `explain` turns it into the InputError that users see. */
export class Refusal extends Error {
  constructor(
    readonly line: number,
    /** Follows the words `line 3`. */
    reason: string,
    /** Options that may settle the matter, likeliest first. */
    readonly choices: readonly ReadOptions[] = [],
  ) {
    super(reason);
  }
}

/** Throws at the cell, if there is one, in the words `line 3 has NA, ${cause}`. */
export function refuseCell(cell: Cell | false | undefined, cause: string, choices?: readonly ReadOptions[]): void {
  if (cell) throw new Refusal(cell.line, `has ${show(cell.text)}, ${cause}`, choices);
}

/** A piece of the user's text, short and safe enough for a message. */
export function show(text: string): string {
  return quoteLabel(truncate(text, 32)) || '""';
}

export function showAll(texts: readonly string[], most: number): string {
  return texts.slice(0, most).map(show).join(',') + (texts.length > most ? ',…' : '');
}
