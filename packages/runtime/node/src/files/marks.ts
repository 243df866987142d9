import { readFileSync } from 'node:fs';
import { objectionToReplacing, type Exercise, type Submission } from '@ringleader/marking';
import type { Output } from './replacing.js';
import { decodeText } from './text.js';

/** A table of marks, which replaces another only under the same exercise, and with a row for each of its students. */
export function marksOutput(path: string, exercise: Exercise, submissions: readonly Submission[]): Output {
  const objection = (file: string): string | undefined =>
    objectionToReplacing(decodeText(readFileSync(file)), exercise, submissions);
  return { kind: 'marks', path, objection };
}
