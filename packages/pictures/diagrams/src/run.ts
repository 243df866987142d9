import type { Ending, Violation } from '@ringleader/judge';
import { ringFor } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import {
  instantiate,
  Run,
  simulate,
  type RunResult,
  type Setup,
  type Step,
  type StepDetail,
} from '@ringleader/simulator';

/** How a run came out. A `RunResult` and the end of a trace are both of this form. */
export interface Conclusion {
  readonly violations: readonly Violation[];
  readonly ending?: Ending;
}

/** All that a diagram needs. No algorithm is loaded to draw it. */
export interface DrawnRun extends Partial<Conclusion> {
  readonly ring: Ring;
  /** An array, or anything else that gives the same steps each time that it is read. */
  readonly steps: Iterable<Step>;
  /** Makes the steps afresh, with the changes that they lack. */
  readonly stepsWith?: (detail: StepDetail) => Iterable<Step>;
}

/** Takes the steps of one pass through a run, and says whose changes it has a use for. */
export interface StepReader extends StepDetail {
  (step: Step): void;
}

/** A run whose steps are handed over one at a time, such as a trace in a file. */
export interface StreamedRun {
  readonly ring: Ring;
  /** Goes through the whole run, afresh at each call, and says how it came out. */
  read(onStep: StepReader): Conclusion | Promise<Conclusion>;
}

/** Joins what is said of the parts of a run that are not shown, or gives undefined if it is all there. */
export function noteOmissions({ ending }: Conclusion, window: string | false): string | undefined {
  const notes = [window, ending === 'unfinished' && 'The run was stopped before its end.'];
  return notes.filter(Boolean).join(' ') || undefined;
}

/** The gravest that particular processes are to blame for. Those after it mostly follow from it. */
export function violationToMark(violations: readonly Violation[]): Violation | undefined {
  return violations.find(({ processes }) => processes.length > 0);
}

/** Runs an election for drawing. Its steps are made afresh whenever they are read, so they are never all held. */
export function runForDrawing(setup: Setup): DrawnRun & { readonly result: RunResult } {
  const result = simulate(setup);
  const { violations, ending } = result;
  function* stepsWith({ changes }: StepDetail): Generator<Step> {
    const slice: Step[] = [];
    const run = new Run(instantiate(setup), { onStep: (step) => slice.push(step), changes });
    for (let more = true; more; yield* slice.splice(0)) more = run.advance();
  }
  return {
    ring: ringFor(setup.algorithm, setup.ring),
    steps: { [Symbol.iterator]: () => stepsWith({}) },
    stepsWith,
    violations,
    ending,
    result,
  };
}
