import { InputError, type Configuration, type Port, type ProcessView } from '@ringleader/core';
import {
  brokenInvariants,
  hasStopped,
  instantiate,
  whyNoCrash,
  type Envelope,
  type Instance,
  type Move,
  type Network,
  type Setup,
} from '@ringleader/model';
import { InOrder } from './in-order.js';
import { concludeRun, type RunResult } from './result.js';
import type { Step, StepDetail } from './step.js';

/** A run taken one move at a time, each chosen by the caller or left to the scheduler. */
export class Execution {
  readonly instance: Instance;
  private readonly run: InOrder;
  private readonly network: Network;

  constructor(setup: Setup, detail?: StepDetail) {
    this.instance = instantiate(setup);
    this.run = new InOrder(this.instance, undefined, detail);
    this.network = this.run.path.network;
  }

  /** The ring is silent. A crash can set it going again. */
  get finished(): boolean {
    return this.network.finished;
  }

  /** The moves that can be made now. A synchronous algorithm allows only those of the current round. */
  moves(): Move[] {
    return this.network.moves();
  }

  /** It has halted or thrown. */
  hasStopped(process: number): boolean {
    return hasStopped(this.network.processes[process]);
  }

  /** Why that process may not crash, whatever is left of the budget, or undefined if it may. */
  whyNoCrash(process: number): string | undefined {
    return whyNoCrash(this.instance, this.network.damage.dead, process);
  }

  canMake(move: Move): boolean {
    return this.network.canMake(move);
  }

  make(move: Move): Step {
    if (!this.canMake(move)) throw new InputError(`the move ${JSON.stringify(move)} is not possible now`);
    this.run.forgetTurns();
    return this.run.path.observe(move);
  }

  /** Makes the scheduler's move, unless the run has finished. */
  next(): Step | undefined {
    return this.run.finished ? undefined : this.run.path.observe(this.run.choose());
  }

  /** The state in it is the live one, which later steps change. */
  process(process: number): ProcessView<unknown, unknown> {
    return this.network.process(process);
  }

  /** The messages and the notices on their way to a port, oldest first. */
  onTheWay(process: number, port: Port): Envelope[] {
    return [...this.network.nodes[process].inboxes[port]];
  }

  configuration(): Configuration<unknown, unknown> {
    return this.network.configuration();
  }

  /** Equal at two moments exactly when the configurations are. */
  fingerprint(): string {
    return this.network.fingerprint();
  }

  /** The run so far, judged. Give `cycleStart` if the configuration is the same as after that many steps. */
  result(cycleStart?: number): RunResult {
    const broken = this.instance.algorithm.invariants ? brokenInvariants(this.instance, this.configuration()) : [];
    const { processes, tally, roundUnderWay, path } = this.run;
    return concludeRun(
      this.instance,
      { processes, tally, roundUnderWay, path, finished: this.finished },
      cycleStart,
      broken,
    );
  }
}
