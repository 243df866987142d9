import { InputError } from '@ringleader/core';
import type { Run, RunResult, Scenario, Step } from '@ringleader/simulator';
import { mention } from '@ringleader/text';
import { endLine, headerLine, stepLine } from '@ringleader/traces';
import { silently } from '../users/silence.js';
import { writeText, type OpenOutput } from './outputs.js';
import { inLastObject, Sealer } from './seal.js';

export interface TraceRequest extends OpenOutput {
  /** Writes even a trace that is over the limit. */
  readonly anySize?: boolean;
}

const MAX_BYTES = 1e9;
// Less than the line of any delivery takes, so that a forecast errs on the side of writing.
const LEAST_BYTES_PER_STEP = 100;
// A trace that fits in this is written without a forecast.
const BUFFERED_CHARACTERS = 4e6;

/** The steps of a run, counted no further than so many bytes have room for. */
function countSteps(rerun: () => Run, bytes: number): number {
  const run = rerun();
  while (run.messages * LEAST_BYTES_PER_STEP <= bytes && run.advance());
  return run.result().steps;
}

/**
 * Writes a trace in large pieces, and refuses one that would pass the limit as soon as that is sure. Declared costs
 * cannot say, since they are upper bounds and may be absent. So before the first piece is written, the steps are counted
 * in a run that records nothing, which is many times as fast. That run also meets any need of the adapter while the work
 * can still start again.
 */
export class TraceWriter {
  private readonly sealer = new Sealer('trace', inLastObject);
  private buffer: string;
  private bytes = 0;
  private steps = 0;
  private stepsForeseen: number | undefined;

  constructor(
    scenario: Scenario,
    private readonly request: TraceRequest,
    private readonly rerun: () => Run,
  ) {
    this.buffer = headerLine(scenario);
  }

  add(step: Step): void {
    this.buffer += stepLine(step);
    this.steps++;
    // Long messages can fill any memory within one slice.
    if (this.buffer.length >= 4 * BUFFERED_CHARACTERS) this.save();
  }

  save(): void {
    if (this.bytes + this.buffer.length < BUFFERED_CHARACTERS) return;
    this.stepsForeseen ??= silently(() => countSteps(this.rerun, this.request.anySize ? Infinity : MAX_BYTES));
    this.flush();
  }

  finish(result: RunResult): void {
    this.flush();
    writeText(this.request, this.sealer.finish(endLine(result)));
  }

  private flush(): void {
    this.bytes += Buffer.byteLength(this.buffer);
    const stepsToCome = Math.max(0, (this.stepsForeseen ?? 0) - this.steps);
    if (!this.request.anySize && this.bytes + stepsToCome * LEAST_BYTES_PER_STEP > MAX_BYTES) {
      throw new InputError(
        `the trace of this run would take over 1 GB; run it with ${mention('force')} to write that much`,
      );
    }
    this.sealer.add(this.buffer);
    writeText(this.request, this.buffer);
    this.buffer = '';
  }
}
