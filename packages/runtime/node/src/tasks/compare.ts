import {
  planComparison,
  runCompared,
  type BudgetedRun,
  type ComparisonOptions,
  type ComparisonPlan,
} from '@ringleader/adviser';
import { escapeControls } from '@ringleader/text';
import type { TaskContext } from '../pool/context.js';
import { onRing } from './place.js';

/** A comparison as plain data, with its parts by name or path. */
export interface ComparisonJob extends Omit<ComparisonOptions, 'scheduler' | 'onProgress'> {
  readonly algorithms: readonly string[];
  readonly scheduler?: string;
}

function optionsOf(job: ComparisonJob, { parts, progress }: TaskContext): ComparisonOptions {
  const scheduler = job.scheduler === undefined ? undefined : parts.scheduler(job.scheduler);
  return { ...job, scheduler, onProgress: (_, done, share) => progress({ done, share }) };
}

export function planComparisonTask(job: ComparisonJob, context: TaskContext): Promise<ComparisonPlan> {
  const loaded = job.algorithms.map((source) => context.parts.algorithm(source));
  // A student's chang-roberts must be told from ours, so it goes by its path.
  const algorithms = loaded.map((algorithm, place) =>
    loaded.some((other) => other !== algorithm && other.name === algorithm.name)
      ? { ...algorithm, name: escapeControls(job.algorithms[place]) }
      : algorithm,
  );
  return onRing(job.ring, context, () => planComparison(optionsOf(job, context), algorithms));
}

export function compareTask(
  { job, algorithm: name }: { job: ComparisonJob; algorithm: string },
  context: TaskContext,
): Promise<BudgetedRun> {
  const algorithm = context.parts.algorithm(name);
  return onRing(job.ring, context, () => runCompared(algorithm, optionsOf(job, context)));
}
