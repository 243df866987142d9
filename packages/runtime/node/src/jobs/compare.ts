import {
  foldComparison,
  planComparison,
  runCompared,
  type BudgetedRun,
  type Comparison,
  type ComparisonOptions,
  type ComparisonPlan,
} from '@ringleader/adviser';
import { escapeControls } from '@ringleader/text';
import type { TaskContext } from '../pool/context.js';
import { isSmall } from '../pool/inline.js';
import { runOneTask } from '../pool/run-tasks.js';
import { defineTask } from '../pool/tasks.js';
import { completeUnits, listed, type WorkOptions } from '../pool/units.js';
import { withBundles } from '../users/bundles.js';
import { onRing } from './hooks.js';

/** A comparison as plain data, with its parts by name or path. */
export interface ComparisonJob extends Omit<ComparisonOptions, 'scheduler' | 'onProgress'> {
  readonly algorithms: readonly string[];
  readonly scheduler?: string;
}

function optionsOf(job: ComparisonJob, { parts, progress }: TaskContext): ComparisonOptions {
  const scheduler = job.scheduler === undefined ? undefined : parts.scheduler(job.scheduler);
  return { ...job, scheduler, onProgress: (_, done, share) => progress({ done, share }) };
}

const planComparisonTask = defineTask('compare/plan', (job: ComparisonJob, context): Promise<ComparisonPlan> => {
  const loaded = job.algorithms.map((source) => context.parts.algorithm(source));
  // A student's chang-roberts must be told from ours, so it goes by its path.
  const algorithms = loaded.map((algorithm, place) =>
    loaded.some((other) => other !== algorithm && other.name === algorithm.name)
      ? { ...algorithm, name: escapeControls(job.algorithms[place]) }
      : algorithm,
  );
  return onRing(job.ring, context, () => planComparison(optionsOf(job, context), algorithms));
});

const compareTask = defineTask(
  'compare',
  ({ job, algorithm: name }: { job: ComparisonJob; algorithm: string }, context): Promise<BudgetedRun> => {
    const algorithm = context.parts.algorithm(name);
    return onRing(job.ring, context, () => runCompared(algorithm, optionsOf(job, context)));
  },
  ({ algorithm }) => algorithm,
);

// A run of fewer steps than this is done before a thread has started.
const STEPS_WORTH_A_THREAD = 1_000_000;

/** Runs each algorithm that applies to a ring, by name or path. Each long run gets a thread of its own. */
export async function runComparison(job: ComparisonJob, options: WorkOptions = {}): Promise<Comparison> {
  const bundled = await withBundles({ ...options, uses: [...job.algorithms, job.scheduler] });
  const plan = await runOneTask(planComparisonTask, job, { ...bundled, inline: isSmall(job) });
  const rows: BudgetedRun[] = [];
  for (const inline of [true, false]) {
    const runs = plan.runs.filter(({ steps }) => (isSmall(job) && steps < STEPS_WORTH_A_THREAD) === inline);
    if (runs.length === 0) continue;
    const units = runs.map(({ index }) => ({ job, algorithm: job.algorithms[index] }));
    const onShare = inline ? undefined : bundled.onShare;
    const done = await completeUnits({ task: compareTask, ...listed(units) }, { ...bundled, inline, onShare });
    runs.forEach((run, turn) => (rows[plan.runs.indexOf(run)] = done[turn]));
  }
  return foldComparison(plan, rows);
}
