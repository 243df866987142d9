// Partial-order reduction. Take some neighbouring processes that have steps, and to which nothing from outside can
// give another. Every execution that ends can be reordered to begin with one of those steps, with the same end and the
// same costs. If the judge cannot see any of them, it also keeps the order of all that the judge can see. So from such
// a configuration it is enough to follow those steps alone.
//
// With coins there must be just one such step. A scheduler that has a choice may want to see other coins before it
// chooses, and making it choose now would change the odds.
//
// A disturbance spends a budget that the whole ring shares, so while one can come nothing goes alone, except within a
// round.
import type { Port } from '@ringleader/core';
import type { Instance } from '@ringleader/model';
import type { Steps } from './actions.js';
import { ForcedRuns } from './forced.js';
import type { Nodes } from './nodes.js';

/** Processes that follow one another. */
export interface Arc {
  readonly first: number;
  readonly length: number;
}

export class Reduction {
  readonly forced: ForcedRuns;
  private readonly n: number;
  private readonly hasRounds: boolean;
  /** For each process, the port that faces the next one. */
  private readonly forward: Port[];

  /** With `anyOrder`, the order of what the judge sees is known in another way, or is of no interest. */
  constructor(
    private readonly instance: Instance,
    private readonly nodes: Nodes,
    private readonly anyOrder: boolean,
  ) {
    this.forced = new ForcedRuns(nodes, (steps, now) => this.mayGoAlone(steps, now));
    this.n = instance.size.n;
    this.hasRounds = instance.assumptions.synchronous === true;
    this.forward = instance.labels.map((_, process) => (instance.flipped.includes(process) ? 1 : 0));
  }

  /** A process whose next step may go alone and has one outcome, so that there is nothing to choose. Otherwise −1. */
  findForced(row: Int32Array, now: number, from: number): number {
    const { n, nodes } = this;
    for (let i = 0, process = from; i < n; i++, process = process + 1 === n ? 0 : process + 1) {
      const id = row[process];
      if (this.forced.has(id) && (!this.hasRounds || nodes.stepsOf(id).moment === now)) return process;
    }
    return -1;
  }

  /** The processes whose moves are enough, if they are fewer than all. */
  movers(row: Int32Array, now: number, mayBeDisturbed: boolean): Arc | undefined {
    const { synchronous, randomised } = this.instance.assumptions;
    if (mayBeDisturbed && (randomised || !synchronous)) return undefined;
    const forced = this.findForced(row, now, 0);
    if (forced >= 0) return { first: forced, length: 1 };
    return randomised ? this.longestQueue(row, now) : this.smallestArc(row);
  }

  private mayGoAlone({ count, awaits, visible, moment }: Steps, now: number): boolean {
    return count === 1 && !awaits[0] && !awaits[1] && moment === now && (this.anyOrder || !visible);
  }

  /** To flip where most messages wait keeps the fewest outcomes apart. */
  private longestQueue(row: Int32Array, now: number): Arc | undefined {
    const { nodes } = this;
    const { queues } = nodes;
    let [first, longest] = [-1, -1];
    for (let process = 0; process < this.n; process++) {
      const waiting = queues.lengthOf(nodes.queueOf(row[process], 0)) + queues.lengthOf(nodes.queueOf(row[process], 1));
      if (waiting > longest && this.mayGoAlone(nodes.stepsOf(row[process]), now)) [first, longest] = [process, waiting];
    }
    return first < 0 ? undefined : { first, length: 1 };
  }

  /** Of the arcs that await nothing at either end, the one with fewest steps. */
  private smallestArc(row: Int32Array): Arc | undefined {
    const { n, nodes, forward } = this;
    let best: Arc | undefined;
    let fewest = Infinity;
    for (let first = 0; first < n; first++) {
      if (nodes.stepsOf(row[first]).awaits[1 - forward[first]]) continue;
      for (let length = 1, steps = 0; length < n; length++) {
        const last = (first + length - 1) % n;
        const moves = nodes.stepsOf(row[last]);
        steps += moves.count;
        if (steps >= fewest || (moves.visible && !this.anyOrder)) break;
        if (steps > 0 && !moves.awaits[forward[last]]) [best, fewest] = [{ first, length }, steps];
      }
    }
    return best;
  }
}
