import type { CheckResult } from '@ringleader/checker';
import { counted, escapeControls } from '@ringleader/text';
import { fact, gap, table, type Blocks } from './report.js';
import { faint } from './text.js';

export interface CoveredResult extends CheckResult {
  readonly neverRan?: readonly Readonly<{ file: string; line: number; text: string; partly: boolean }>[];
}

/** A line of source is quoted on one line of a terminal. */
const MOST_CHARACTERS = 100;

function excerpt(text: string): string {
  const characters = Array.from(escapeControls(text.replaceAll('\t', ' ')));
  return characters.length > MOST_CHARACTERS
    ? `${characters.slice(0, MOST_CHARACTERS - 1).join('')}…`
    : characters.join('');
}

export function coverageBlocks({ neverRan, counterexample, undecided }: CoveredResult): Blocks {
  if (!neverRan) return [];
  if (neverRan.length === 0) return [gap, fact('coverage', 'every line of your code ran')];
  const when = (counterexample ?? undecided) ? 'had not run when the check stopped' : 'never ran';
  const rows = neverRan.map(({ file, line, text, partly }) => [
    `${file}:${line}`,
    [excerpt(text), partly && faint('  (in part)')],
  ]);
  return [gap, fact('coverage', `${counted(neverRan.length, 'line')} ${when}:`), table({ rows, indented: true })];
}
