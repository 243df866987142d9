import { goalOf, type Assumptions, type Goal, type Params } from '@ringleader/core';
import { costsBesideBounds, type BoundedCost } from '@ringleader/metrics';
import { toldOrNull, type Instance, type ToldOrNull } from '@ringleader/model';
import type { RunResult } from './result.js';

/** A run's result with the settings that it used, as plain data. What the algorithm is not told is null. */
export interface RunReport extends RunResult, ToldOrNull, Goal {
  readonly algorithm: string;
  readonly termination: Assumptions['termination'];
  readonly n: number;
  readonly params: Params;
  readonly labelBits: number;
  readonly scheduler: string;
  readonly channel: string;
  readonly faultBudget: number;
  readonly crashBudget: number;
  readonly seed: number;
  /** Null unless the ring is unoriented. */
  readonly flipped: readonly number[] | null;
  readonly costs: readonly BoundedCost[];
}

export function reportRun(instance: Instance, result: RunResult): RunReport {
  const { algorithm, assumptions, setup, told, size } = instance;
  return {
    algorithm: algorithm.name,
    termination: assumptions.termination,
    ...goalOf(algorithm),
    n: size.n,
    ...toldOrNull(instance),
    params: told.params,
    labelBits: size.b,
    scheduler: setup.scheduler?.name ?? 'synchronous',
    channel: setup.channel?.name ?? 'fifo',
    faultBudget: instance.faults,
    crashBudget: instance.crashes,
    seed: instance.seed,
    flipped: assumptions.links === 'unoriented' ? instance.flipped : null,
    ...result,
    // Bounds are for runs with no crash.
    costs: costsBesideBounds(result.crashed.length > 0 ? { ...algorithm, costs: undefined } : algorithm, size, result),
  };
}
