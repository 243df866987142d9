import type { Violation } from '@ringleader/judge';
import type { Conclusion, DrawnRun, StepReader, StreamedRun } from './run.js';

/**
 * Work that goes through a run as often as it needs to, and keeps none of it. For each pass it yields a function to be
 * called with every step, and gets back the conclusion. So one piece of code serves an array and a file.
 */
export type Reading<Result> = Generator<StepReader, Result, Conclusion>;

export interface Drawing {
  /** An SVG document or a ShiViz log. */
  readonly text: string;
  /** Those that it shows. */
  readonly violations: readonly Violation[];
  /** Says what was left out, if anything was. */
  readonly omitted?: string;
}

export function readRun<Result>(
  { steps, stepsWith, violations = [], ending }: DrawnRun,
  reading: Reading<Result>,
): Result {
  if (Object.is(steps[Symbol.iterator](), steps)) {
    throw new TypeError('the steps are read more than once, so pass an array and not an iterator');
  }
  let pass = reading.next();
  for (; !pass.done; pass = reading.next({ violations, ending })) {
    const reader = pass.value;
    for (const step of reader.changes && stepsWith ? stepsWith(reader) : steps) reader(step);
  }
  return pass.value;
}

export async function readStream<Result>(run: StreamedRun, reading: Reading<Result>): Promise<Result> {
  let pass = reading.next();
  while (!pass.done) pass = reading.next(await run.read(pass.value));
  return pass.value;
}
