import { NoVerdict } from '@ringleader/core';
import { undisturbed, type Instance } from '@ringleader/model';
import { createRandom } from '@ringleader/ring';
import { TooManyOutcomes } from './coins.js';
import { Graph } from './graph.js';

/** The steps that are followed, by when every process of a sensible algorithm has flipped its first coin. */
const EDGES_PER_PROCESS = 50;

/**
 * Roughly in how many ways the coins of a ring can fall that a search must tell apart: the product of the outcomes of
 * each process's first flip, along one execution. It counts no further than `enough`.
 */
export function estimateOutcomes(instance: Instance, enough: number): number {
  const graph = new Graph(undisturbed(instance), { reduction: 'any' });
  const random = createRandom(1);
  const flipped = new Set<number>();
  let ways = 1;
  try {
    for (let id = 0, left = EDGES_PER_PROCESS * instance.size.n; left > 0 && ways <= enough; left--) {
      const count = graph.expand(id);
      if (count === 0) break;
      let outcomes = 1;
      while (outcomes < count && !graph.edges[outcomes].opens) outcomes++;
      const [mover] = graph.movers;
      if (outcomes > 1 && !flipped.has(mover)) ways *= outcomes;
      if (outcomes > 1) flipped.add(mover);
      id = graph.successors[random(outcomes)];
    }
  } catch (error) {
    if (error instanceof TooManyOutcomes) return Infinity;
    // The search itself will meet that limit, and say so.
    if (!(error instanceof NoVerdict)) throw error;
  }
  return ways;
}
