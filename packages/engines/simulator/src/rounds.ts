import { assumptionsOf } from '@ringleader/core';
import { momentOf, type Instance, type Move, type Network } from '@ringleader/model';
import { InOrder, type Observed } from './in-order.js';
import { concludeRun, type RunResult } from './result.js';

/**
 * Runs any algorithm by the rounds of a synchronous one, a round at a time. Nothing then depends on how the processes
 * are numbered, which the proofs about twins need. It is judged as the algorithm that it is.
 */
export class Rounds {
  /** The last round played. Round 0 is the start, which is played at once. */
  round = -1;
  readonly ring: Observed & Pick<Network, 'finished'>;
  private readonly run: InOrder;
  private next: Move | undefined;

  constructor(private readonly instance: Instance) {
    this.run = new InOrder({ ...instance, assumptions: { ...assumptionsOf(instance.assumptions), synchronous: true } });
    this.ring = this.run.path.network;
    this.playRound();
  }

  get steps(): number {
    return this.run.tally.steps;
  }

  playRound(): void {
    const { run } = this;
    this.round++;
    for (; !run.finished; this.next = undefined) {
      const move = (this.next ??= run.choose());
      if (momentOf(run.path.network.nodes[move.process], move) >= this.round + 1) return;
      run.path.make(move);
    }
  }

  result(): RunResult {
    return concludeRun(this.instance, this.run);
  }
}
