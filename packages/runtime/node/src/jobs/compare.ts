import {
  foldComparison,
  planComparison,
  runCompared,
  type BudgetedRun,
  type Comparison,
  type ComparisonOptions,
  type ComparisonPlan,
} from '@ringleader/adviser';
import { ownParams } from '@ringleader/model';
import { escapeControls } from '@ringleader/text';
import type { TaskContext } from '../pool/context.js';
import { isSmall } from '../pool/inline.js';
import { runOneTask } from '../pool/run-tasks.js';
import { defineTask } from '../pool/tasks.js';
import { completeUnits, listed, type WorkOptions } from '../pool/units.js';
import { withBundles } from '../users/bundles.js';
import { testLabels } from '../users/order-only.js';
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
  return onRing(job.ring, context, async () => {
    const options = optionsOf(job, context);
    const plan = planComparison(options, algorithms);
    for (const { index } of plan.runs) {
      const setup = { ...options, algorithm: loaded[index], params: ownParams(loaded[index], job.params) };
      await testLabels({ algorithm: job.algorithms[index] }, setup, context);
    }
    return plan;
  });
});

const compareTask = defineTask(
  'compare',
  ({ job, algorithm: name }: { job: ComparisonJob; algorithm: string }, context): Promise<BudgetedRun> => {
    const algorithm = context.parts.algorithm(name);
    return onRing(job.ring, context, () => runCompared(algorithm, optionsOf(job, context)));
  },
  ({ algorithm }) => algorithm,
);

/** Runs each algorithm that applies to a ring, by name or path. On a large ring each run gets a thread of its own. */
export async function runComparison(job: ComparisonJob, options: WorkOptions = {}): Promise<Comparison> {
  const uses = [...job.algorithms, job.scheduler];
  const bundled = { ...(await withBundles({ ...options, uses })), inline: isSmall(job) };
  const plan = await runOneTask(planComparisonTask, job, bundled);
  const units = plan.runs.map(({ index }) => ({ job, algorithm: job.algorithms[index] }));
  return foldComparison(plan, await completeUnits({ task: compareTask, ...listed(units) }, bundled));
}
