import type { Metric } from '@ringleader/core';
import { METRIC_TITLES } from '@ringleader/metrics';
import { formatCount } from '@ringleader/text';
import type { Instance } from '../instance.js';
import { isJudged, type Claim } from './claim.js';

/** The most that an execution may cost. It is infinite where no bound binds. */
export function costLimit(instance: Instance, metric: Metric): number {
  const bound = instance.algorithm.costs?.[metric];
  return bound && isJudged(instance, 'bound') ? bound.atMost(instance.size) : Infinity;
}

export const boundOn = (metric: Metric): Claim<Metric> => ({
  title: `the bound on ${METRIC_TITLES[metric]}`,
  needs: metric,
  readsWholeOrder: false,
  isMadeBy: ({ costs }) => costs?.[metric] !== undefined,
  binds: (instance) => isJudged(instance, 'bound'),
  test(instance, cost) {
    const limit = costLimit(instance, metric);
    if (!(cost > limit)) return [];
    const formula = instance.algorithm.costs?.[metric]?.formula;
    const detail =
      `${METRIC_TITLES[metric]} came to ${formatCount(cost)}, over the bound of ` +
      `${formatCount(Math.floor(limit))}${formula === undefined ? '' : ` (${formula})`}`;
    return [{ property: 'bound', claim: metric, detail, processes: [] }];
  },
});
