import { goalOf, type Assumptions, type Bounds, type Goal, type Params } from '@ringleader/core';
import { costsBesideBounds, type BoundedCost } from '@ringleader/metrics';
import type { Instance } from '@ringleader/model';
import type { RunResult } from './result.js';

/** A run's result with the settings that it used, as plain data. What the algorithm is not told is null. */
export interface RunReport extends RunResult, Goal {
  readonly algorithm: string;
  readonly termination: Assumptions['termination'];
  readonly n: number;
  readonly k: number | null;
  readonly bounds: Bounds | null;
  readonly initiators: readonly number[] | null;
  readonly params: Params;
  readonly labelBits: number;
  readonly scheduler: string;
  readonly channel: string;
  readonly faultBudget: number;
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
    k: assumptions.knows.includes('k') ? told.k : null,
    bounds: assumptions.knows.includes('bounds') ? told.bounds : null,
    initiators: assumptions.knows.includes('initiator') ? told.initiators : null,
    params: told.params,
    labelBits: size.b,
    scheduler: setup.scheduler?.name ?? 'synchronous',
    channel: setup.channel?.name ?? 'fifo',
    faultBudget: instance.faults,
    seed: instance.seed,
    flipped: assumptions.links === 'unoriented' ? instance.flipped : null,
    ...result,
    costs: costsBesideBounds(algorithm, size, result),
  };
}
