import { readFileSync } from 'node:fs';
import { InputError } from '@ringleader/core';
import { parseExercise, type Exercise } from '@ringleader/marking';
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
