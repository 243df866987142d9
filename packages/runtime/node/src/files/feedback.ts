import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { feedbackNames, type Submission } from '@ringleader/marking';
import { writing } from './errors.js';
import type { Output } from './replacing.js';

/** Makes the folder if need be, and gives the feedback file in it of each submission. */
export function feedbackOutputs(folder: string, submissions: readonly Submission[]): Output[] {
  writing(folder, () => mkdirSync(folder, { recursive: true }));
  return feedbackNames(submissions).map((name) => ({ kind: 'feedback', path: join(folder, name) }));
}
