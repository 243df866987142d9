import { builtIn } from '@ringleader/catalog';
import type { Watch } from '@ringleader/guard';
import type { OnProgress } from '@ringleader/metrics';
import type { Scenario } from '@ringleader/simulator';
import type { Bundles } from '../users/bundles.js';
import type { UserParts } from '../users/parts.js';

/** What a task is given beside its unit of work. */
export interface TaskContext {
  readonly parts: UserParts;
  /** Says what the task is at, such as `on the ring 1,1,2`, for the message should a user's code hang there. */
  readonly at: (place: () => string) => void;
  /** Says how much of this unit is done. */
  readonly progress: OnProgress;
  /** The caller's open file, by the number that it has here. */
  readonly descriptor?: number;
}

/** The guard and the loader take time to load, which a job without a user's file is spared. */
export async function partsFor(bundles: Bundles, watch?: Watch): Promise<UserParts> {
  if (bundles.size > 0) return (await import('../users/parts.js')).createUserParts(bundles, watch);
  return {
    ...builtIn,
    freshAlgorithm: builtIn.algorithm,
    generator: () => undefined,
    module: () => undefined,
    bundles,
    loadedFiles: () => [],
  };
}

/** The parts with which to run a scenario, which may be under an exercise. */
export async function partsOfScenario({ exercise }: Scenario, { parts }: TaskContext): Promise<UserParts> {
  return exercise ? (await import('../users/under-exercise.js')).withExercise(parts, exercise) : parts;
}

/** Makes a store for what a task keeps from one unit to the next. A thread serves one job, so it cannot go stale. */
export function keptBetweenUnits<Value>(): (context: TaskContext, make: () => Value) => Value {
  const kept = new WeakMap<UserParts, Value>();
  return ({ parts }, make) => {
    const value = kept.get(parts) ?? make();
    kept.set(parts, value);
    return value;
  };
}
