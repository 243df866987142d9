import type { Algorithm, CostBound, Metric, Size } from '@ringleader/core';
import { METRICS, type Costs } from './costs.js';

export interface BoundedCost extends Omit<CostBound, 'atMost'> {
  readonly metric: Metric;
  readonly measured: number | null;
  /** Null where the algorithm declares none. */
  readonly bound: number | null;
}

/** Each cost of Table 1 beside the algorithm's bound for it. */
export function costsBesideBounds({ costs: bounds }: Algorithm, size: Size, costs: Costs): BoundedCost[] {
  return METRICS.map((metric) => {
    const declared = bounds?.[metric];
    const bound = declared?.atMost(size) ?? null;
    return { metric, measured: costs[metric], bound, formula: declared?.formula, basis: declared?.basis };
  });
}

/** The paper's Ω(kn): on n distinct labels, any algorithm for U* ∩ K_k takes at least this long. */
export function timeLowerBound(n: number, k: number): number {
  return Math.max(0, k - 2) * n + 1;
}
