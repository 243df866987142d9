import { foldComparison, type BudgetedRun, type Comparison } from '@ringleader/adviser';
import { isSmall } from '../pool/inline.js';
import { runOneTask } from '../pool/run-tasks.js';
import type { ComparisonJob } from '../tasks/compare.js';
import { withBundles } from '../users/bundles.js';
import { completeUnits, listed, type WorkOptions } from './units.js';

// A run of fewer steps than this is done before a thread has started.
const STEPS_WORTH_A_THREAD = 1_000_000;

/** Runs each algorithm that applies to a ring, by name or path. Each long run gets a thread of its own. */
export async function runComparison(job: ComparisonJob, options: WorkOptions = {}): Promise<Comparison> {
  const bundled = await withBundles({ ...options, uses: [...job.algorithms, job.scheduler] });
  const plan = await runOneTask('planComparison', job, { ...bundled, inline: isSmall(job) });
  const rows: BudgetedRun[] = [];
  for (const inline of [true, false]) {
    const runs = plan.runs.filter(({ steps }) => (isSmall(job) && steps < STEPS_WORTH_A_THREAD) === inline);
    if (runs.length === 0) continue;
    const units = runs.map(({ index }) => ({ job, algorithm: job.algorithms[index] }));
    const onShare = inline ? undefined : bundled.onShare;
    const done = await completeUnits({ task: 'compare', ...listed(units) }, { ...bundled, inline, onShare });
    runs.forEach((run, turn) => (rows[plan.runs.indexOf(run)] = done[turn]));
  }
  return foldComparison(plan, rows);
}
