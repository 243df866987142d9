import { readFileSync } from 'node:fs';
import { hasOnlySweepColumns } from '@ringleader/experiments';
import { FEEDBACK_START, GRADE_COLUMNS, isUntouchedFeedback } from '@ringleader/marking';
import { decodeText, readStart } from './text.js';

interface Kind {
  /** What a message calls such a file. */
  readonly title: string;
  /** Whether a file that starts so was written as this kind, by this release or by any earlier one. */
  readonly recognises: (start: string, whole: () => string) => boolean;
}

export const JOURNAL_START = 'ringleader journal ';

const BYTES_TO_RECOGNISE = 4096;

const matches = (pattern: RegExp) => (start: string) => pattern.test(start);

function hasOnlyGradeColumns(start: string): boolean {
  const titles = start.split('\n', 1)[0].replaceAll('"', '').trim().split(',');
  const required = ['file', 'ok', 'verdict', 'rings', 'property', 'counterexample'];
  const allowed: readonly string[] = GRADE_COLUMNS;
  return required.every((title) => titles.includes(title)) && titles.every((title) => allowed.includes(title));
}

/** Every kind of file that ringleader writes. `fixtures/outputs` has samples of those that a command's options name. */
const KINDS = {
  trace: { title: 'a trace', recognises: matches(/^\{"format":"ringleader-trace"/) },
  diagram: {
    title: 'a diagram',
    recognises: matches(
      /^<svg [^>]* role="img" aria-label="(Space-time diagram of the ring|The ring [^"]* after [\d,]+ steps?, with) /,
    ),
  },
  plot: {
    title: 'a plot',
    recognises: matches(/^<svg text-anchor="middle" [^>]* role="img" [^>]*><title>[^<]+ against [^<]+<\/title><rect /),
  },
  shiviz: {
    title: 'a ShiViz log',
    // Other tools' logs start with the same pattern, so it is the first event that tells.
    recognises: matches(/^(\(\?<host>.*\n\n)?((p\d+)\S*) \{"\2":1\}\n\3 \(label /),
  },
  // A column that a user has added is their work, and would be lost.
  sweep: { title: 'the result of a sweep', recognises: hasOnlySweepColumns },
  marks: { title: 'a table of marks', recognises: hasOnlyGradeColumns },
  // So is a comment that a teacher has written anywhere in it.
  feedback: {
    title: "a student's feedback",
    recognises: (start, whole) => start.startsWith(FEEDBACK_START) && isUntouchedFeedback(whole()),
  },
  check: { title: 'the result of a check', recognises: matches(/^\s*\{\s*"format":\s*"ringleader check"/) },
  promela: { title: 'a Promela model', recognises: matches(/^\/\* An election for SPIN, exported by ringleader\./) },
  journal: {
    title: 'the journal of an unfinished job',
    // A kill may have cut even its first words short.
    recognises: (start) => JOURNAL_START.startsWith(start.slice(0, JOURNAL_START.length)),
  },
} satisfies Record<string, Kind>;

export type OutputKind = keyof typeof KINDS;

export const titleOf = (kind: OutputKind): string => KINDS[kind].title;

/** The kind as which ringleader wrote a file, if it did. */
export function kindOfFile(path: string): OutputKind | undefined {
  const textOf = (bytes: Uint8Array): string => decodeText(bytes).replaceAll('\r\n', '\n');
  const start = textOf(readStart(path, BYTES_TO_RECOGNISE));
  const whole = (): string => textOf(readFileSync(path));
  return start === ''
    ? undefined
    : (Object.keys(KINDS) as OutputKind[]).find((kind) => KINDS[kind].recognises(start, whole));
}
