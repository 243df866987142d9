import { InputError } from '@ringleader/core';
import type { Setup } from '@ringleader/model';
import { Execution, type RunResult, type Step, type StepDetail } from '@ringleader/simulator';
import { dequal } from 'dequal';
import type { TraceEnd } from './format.js';
import { narrateStep } from './narration.js';

/**
 * What the algorithm did in a step. Its state is its own affair, and the text of a crash holds a path and a line number.
 * Senders and their ports follow from the rest, and older traces lack them.
 */
function conductOf({ received, sent, declared, crash }: Step): unknown {
  return {
    received: received ? [received.id, received.message ?? null] : null,
    sent: sent.map(({ id, message, to, port, backwards }) => [id, message ?? null, to, port, backwards === true]),
    declared,
    crashed: crash !== undefined,
  };
}

/** Makes a trace's moves again, and holds the algorithm to what the trace says it did. */
export class Replay {
  readonly execution: Execution;
  private steps = 0;
  private atCycleStart: string | undefined;

  /** `cycleStart` comes from the trace's last line. */
  constructor(
    setup: Setup,
    private readonly cycleStart?: number,
    detail?: StepDetail,
  ) {
    this.execution = new Execution(setup, detail);
  }

  /** Returns the step as it went this time. */
  repeat(recorded: Step): Step {
    const { execution } = this;
    const { ring } = execution.instance.setup;
    if (this.steps === this.cycleStart) this.atCycleStart = execution.fingerprint();
    this.steps++;
    const told = (step: Step): string => narrateStep({ ...step, changes: undefined }, ring);
    const expected = (): string => `at step ${this.steps} it has "${told(recorded)}"`;
    if (!execution.canMake(recorded.move)) throw this.misfit(`${expected()}, which cannot happen now`);
    const step = execution.make(recorded.move);
    if (!dequal(JSON.parse(JSON.stringify(conductOf(step))), conductOf(recorded))) {
      throw this.misfit(`${expected()}, but now "${told(step)}"`);
    }
    return step;
  }

  /** Judges the run afresh. The verdict in the trace is not trusted. */
  conclude({ ending }: TraceEnd): RunResult {
    const { execution, cycleStart } = this;
    if (ending === 'complete' && !execution.finished) throw this.misfit('it ends, but the run now goes on');
    if (ending !== 'endless') return execution.result();
    if (this.atCycleStart !== execution.fingerprint()) {
      throw this.misfit('it ends in a cycle, but the configuration no longer comes back');
    }
    return execution.result(cycleStart);
  }

  private misfit(how: string): InputError {
    return new InputError(`the trace no longer fits ${this.execution.instance.algorithm.name}: ${how}`);
  }
}
