import type { Move, Scenario, Step } from '@ringleader/simulator';

/** The name by which a scenario asks for the code in the editor, and that of its file when it is saved. */
export const EDITED = 'election.ts';

/** The editor has one file, so a place in it is a line. */
export const inTheEditor = (text: string): string =>
  text.replace(`${EDITED} failed to load`, 'the code does not load').replaceAll(`${EDITED}:`, 'line ');

/** On a larger ring, a picture that fits the page no longer shows single processes. */
export const MAX_PROCESSES = 400;
/** A player keeps every step, so that it can go back. */
export const MAX_STEPS = 250_000;

/** A loop that allocates fills a tab in a second or two, and a worker cannot see its memory, so the time is short. */
export const LIMITS = { maxStepSeconds: 0.5, maxMemoryMb: 256 };

/** A move made by hand, in place of the scheduler's, after `at` steps. */
interface Choice {
  readonly at: number;
  readonly move: Move;
}

/** How a run departs from what its scheduler would do. */
export interface Course {
  /** In order. */
  readonly choices: readonly Choice[];
  /** Where a trace or a counterexample stops, though the run might go on. */
  readonly end?: { readonly steps: number; readonly cycleStart?: number };
}

export interface Script extends Partial<Course> {
  readonly scenario: Scenario;
  /** The algorithm's source, if it is `EDITED`. Whoever sets this has the reader's word that it may run. */
  readonly code?: string;
}

/** A trace that cannot be run again. It stays text, which is cheap to pass between the page and a worker. */
export interface Recording {
  readonly scenario: Scenario;
  readonly text: string;
}

export type Source = Script | Recording;

export const isRecording = (source: Source): source is Recording => 'text' in source;

export const scriptOf = (source?: Source): Script | undefined => (source && isRecording(source) ? undefined : source);

export function courseThrough(steps: readonly Step[], cycleStart?: number): Course {
  return { choices: steps.map(({ move }, at) => ({ at, move })), end: { steps: steps.length, cycleStart } };
}
