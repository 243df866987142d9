import { readFileSync, statSync } from 'node:fs';
import { isUntouchedCheck, isUntouchedSweep } from '@ringleader/experiments';
import { isUntouchedFeedback, isUntouchedGrades } from '@ringleader/marking';
import {
  hasIntactSeal,
  inCComment,
  inHashComment,
  inLastObject,
  inXmlComment,
  Sealer,
  type Placement,
} from './seal.js';
import { decodeText, MAX_TEXT_BYTES, readStart } from './text.js';

export type Kind = {
  /** What a message calls such a file. */
  readonly title: string;
  /** The extensions that suit it. Those of other formats are refused. */
  readonly extensions: readonly string[];
  /** Set if not even `overwrite` replaces a file in its place. */
  readonly neverOverwritten?: true;
} & (
  | {
      /** Where the digest goes, which is added as the file is written. */
      readonly seal: Placement;
    }
  | {
      /** For a format that carries a digest of its own: whether a file is of this kind, and as it was written. */
      readonly isUntouched: (path: string) => boolean;
    }
);

export const JOURNAL_START = 'ringleader journal ';

const byText = (test: (text: string) => boolean) => (path: string) =>
  statSync(path).size <= MAX_TEXT_BYTES && test(decodeText(readFileSync(path)).replaceAll('\r\n', '\n'));

const DECLARED = {
  trace: { title: 'a trace', extensions: ['jsonl', 'ndjson', 'json', 'log'], seal: inLastObject },
  diagram: { title: 'a diagram', extensions: ['svg'], seal: inXmlComment },
  plot: { title: 'a plot', extensions: ['svg'], seal: inXmlComment },
  // ShiViz passes over a line that has no vector clock.
  shiviz: { title: 'a ShiViz log', extensions: ['log'], seal: inHashComment },
  promela: { title: 'a Promela model', extensions: ['pml'], seal: inCComment },
  sweep: { title: 'the result of a sweep', extensions: ['csv'], isUntouched: byText(isUntouchedSweep) },
  check: { title: 'the result of a check', extensions: ['json'], isUntouched: byText(isUntouchedCheck) },
  marks: { title: 'a table of marks', extensions: ['csv'], isUntouched: byText(isUntouchedGrades) },
  feedback: {
    title: "a student's feedback",
    extensions: ['txt'],
    isUntouched: byText(isUntouchedFeedback),
    neverOverwritten: true,
  },
  journal: {
    title: 'the journal of an unfinished job',
    extensions: ['journal'],
    // It is never whole, so each line has a checksum. A kill may have cut even its first words short.
    isUntouched: (path) => JOURNAL_START.startsWith(readStart(path, JOURNAL_START.length).toString()),
    neverOverwritten: true,
  },
} satisfies Record<string, Kind>;

export type OutputKind = keyof typeof DECLARED;

/** Every kind of file that ringleader writes. */
export const KINDS: Readonly<Record<OutputKind, Kind>> = DECLARED;

/** Whether ringleader wrote a file as this kind, and nobody has changed it since. */
export function isUntouched(kind: OutputKind, path: string): boolean {
  const declared = KINDS[kind];
  return 'seal' in declared ? hasIntactSeal(path, kind) : declared.isUntouched(path);
}

/** The kind as which ringleader wrote a file, unless it has been changed since. */
export function kindOfFile(path: string): OutputKind | undefined {
  if (statSync(path).size === 0) return undefined;
  return (Object.keys(KINDS) as OutputKind[]).find((kind) => isUntouched(kind, path));
}

/** A text as it is saved, with its digest. */
export function sealed(kind: OutputKind, text: string): string {
  const declared = KINDS[kind];
  return 'seal' in declared ? new Sealer(kind, declared.seal).finish(text) : text;
}
