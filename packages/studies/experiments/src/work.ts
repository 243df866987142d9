import type { Algorithm } from '@ringleader/core';
import { labelBitsFor, sizeOf, type Workload } from '@ringleader/metrics';
import type { RunOptions } from '@ringleader/model';
import { classify, type Ring } from '@ringleader/ring';

/** A unit of work of this size is long beside the cost of handing it to a thread, and short enough to lose. */
export const STEPS_PER_UNIT = 5e6;

/** A run that is only planned. Its ring stands for others like it, and the algorithm need not accept this one. */
export function workloadOn(
  ring: Ring,
  algorithm: Algorithm,
  setup: Pick<RunOptions, 'bounds' | 'params' | 'maxMessages'> & { readonly k: number },
  classes = classify(ring),
): Workload {
  const { n, distinctLabels } = classes;
  const { k, params, bounds = { min: n, max: n } } = setup;
  const size = sizeOf(algorithm, { n, k, bounds, params }, labelBitsFor(distinctLabels));
  return { algorithm, size, labels: ring.ranks, classes, setup };
}
