import { availableParallelism } from 'node:os';
import type { Progress } from '@ringleader/metrics';
import { withDefaults, type Limits } from '@ringleader/supervisor';
import { withBundles, type Uses } from '../users/bundles.js';
import { partsFor } from './context.js';
import type { Pool } from './pool.js';
import type { Equipment } from './protocol.js';
import type { Task } from './tasks.js';

export interface TaskOptions extends Limits, Uses {
  /** The most threads at work. One for each core unless given. */
  readonly jobs?: number;
  /**
   * Saves starting a thread by working in this one, which then handles no signal and does not survive a full heap. So it
   * is for small jobs. Ignored for users' files.
   */
  readonly inline?: boolean;
  /** From `withPool`. */
  readonly pool?: Pool;
  /** An open file, which the task finds in its context. */
  readonly descriptor?: number;
  /** Called often for each unit under way, with its position among them all. */
  readonly onProgress?: (progress: Progress, position: number) => void;
}

/** What a caller may say of work that one thread does. */
export type ThreadOptions = Pick<TaskOptions, keyof Limits | 'onProgress'>;

// Enough units are given out ahead that one slow unit does not leave the other threads idle.
const UNITS_AHEAD_PER_THREAD = 8;

async function openPool(options: TaskOptions, bundles: Equipment['bundles']): Promise<Pool> {
  const { jobs = availableParallelism(), descriptor } = options;
  const { Pool } = await import('./pool.js');
  return new Pool(jobs, { bundles, limits: withDefaults(options), descriptor });
}

/** Lets the stages of a job on a user's code share their processes, each of which takes a tenth of a second to start. */
export async function withPool<Result>(options: TaskOptions, work: (pool?: Pool) => Promise<Result>): Promise<Result> {
  const { bundles } = await withBundles(options);
  const pool = bundles.size > 0 ? await openPool(options, bundles) : undefined;
  try {
    return await work(pool);
  } finally {
    await pool?.close();
  }
}

/**
 * Does the units on every core and yields their results in order, so that nothing depends on the threads. `onDone`
 * hears of each result as soon as it exists, in any order.
 */
export async function* runTasks<Input, Output>(
  task: Task<Input, Output>,
  units: Iterable<Input>,
  options: TaskOptions,
  onDone?: (output: Output, position: number) => void,
): AsyncGenerator<Output, void> {
  const { jobs = availableParallelism(), descriptor, onProgress } = options;
  const { bundles } = await withBundles(options);
  let given = 0;
  const announce = (position: number) => (output: unknown) => {
    onDone?.(output as Output, position);
    return output as Output;
  };
  if (options.inline && bundles.size === 0) {
    const progress = (reached: Progress): void => onProgress?.(reached, given);
    const context = { parts: await partsFor(bundles), at: () => undefined, progress, descriptor };
    for (const unit of units) {
      yield announce(given)(await task.perform(unit, context));
      given++;
    }
    return;
  }

  const pool = options.pool ?? (await openPool(options, bundles));
  const underWay: Promise<unknown>[] = [];
  let isDone = false;
  try {
    for (const unit of units) {
      const position = given++;
      const result = pool
        .perform({ task: task.name, input: unit }, task.algorithmOf?.(unit), (progress) =>
          onProgress?.(progress, position),
        )
        .then(announce(position));
      // A failure counts when its turn comes, and not at all if the caller stops before then.
      result.catch(() => undefined);
      if (underWay.push(result) >= jobs * UNITS_AHEAD_PER_THREAD) yield (await underWay.shift()) as Output;
    }
    while (underWay.length > 0) yield (await underWay.shift()) as Output;
    isDone = true;
  } finally {
    if (!options.pool || !isDone) await pool.close();
  }
}

export async function runOneTask<Input, Output>(
  task: Task<Input, Output>,
  unit: Input,
  options: TaskOptions,
): Promise<Output> {
  const outputs: Output[] = [];
  for await (const output of runTasks(task, [unit], { ...options, jobs: 1 })) outputs.push(output);
  return outputs[0];
}
