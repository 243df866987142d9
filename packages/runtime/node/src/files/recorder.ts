import type { Run, RunResult, Scenario, Step } from '@ringleader/simulator';
import { Narrator } from '@ringleader/traces';
import { TraceWriter, type TraceRequest } from './trace-writer.js';
import { silently } from '../users/silence.js';

/** Up to this many steps, finding the changes of them all is quicker than finding out which are told. */
const WORTH_COUNTING = 50_000;

/** Takes down a run's steps as words, as a trace, or both. */
export class Recorder {
  private readonly narrator: Narrator | undefined;
  private readonly trace: TraceWriter | undefined;
  private steps = 0;
  /** How long the run is. Null if that cannot be known before its end. */
  private length: number | null | undefined;

  /** `rerun` starts the same run afresh, with nobody watching. */
  constructor(
    scenario: Scenario,
    private readonly rerun: () => Run,
    narrate = false,
    trace?: TraceRequest,
  ) {
    this.narrator = narrate ? new Narrator(scenario.ring) : undefined;
    this.trace = trace && new TraceWriter(scenario, trace, rerun);
  }

  /** A trace has the changes of every step, but narration leaves out the middle of a long run. */
  readonly wantsChanges = (index: number): boolean =>
    typeof this.length !== 'number' || this.narrator?.tells(index, this.length) === true;

  add(step: Step): void {
    this.steps++;
    this.narrator?.add(step);
    this.trace?.add(step);
  }

  /** To be called between slices of the run. */
  save(): void {
    if (this.trace) this.trace.save();
    else if (this.length === undefined && this.steps > WORTH_COUNTING) {
      const { ending, steps } = silently(() => this.rerun().finish());
      this.length = ending === 'complete' ? steps : null;
    }
  }

  /** Returns the narration. */
  finish(result: RunResult): string[] | undefined {
    this.trace?.finish(result);
    const lines = this.narrator?.lines();
    if (result.steps < (this.length ?? 0)) {
      lines?.push(
        '      The last steps may lack their changes: the algorithm is not pure, and ran longer a second time.',
      );
    }
    return lines;
  }
}
