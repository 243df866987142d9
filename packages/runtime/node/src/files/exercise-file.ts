import { existsSync, readFileSync } from 'node:fs';
import { InputError } from '@ringleader/core';
import { entriesOf, parseExercise, type Exercise } from '@ringleader/marking';
import { escapeControls } from '@ringleader/text';
import { fileError } from './errors.js';
import { decodeText } from './text.js';

export function readExercise(path: string): Exercise {
  try {
    return parseExercise(decodeText(readFileSync(path)));
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${escapeControls(path)} is not an exercise: ${error.message}`)
      : fileError(error, 'read', path);
  }
}

/** The exercise's entry, for a student who names no file. Of a list, it is the one that is in this folder. */
export function entryHere(exercise: Exercise): string | undefined {
  const entries = entriesOf(exercise);
  const present = entries.filter((entry) => existsSync(entry));
  if (present.length > 1)
    throw new InputError(escapeControls(`the entry could be any of ${present.join(', ')}, so name one`));
  const entry = present.at(0) ?? entries.at(0);
  // A bare word would be taken for a built-in name.
  return entry === undefined || entry.includes('.') ? entry : `./${entry}`;
}
