import {
  foldSweep,
  formatSweep,
  parametersIn,
  parseSweep,
  planSweep,
  refuseHopelessSweep,
  runSweepUnit,
  sweepUnits,
  type Grid,
  type SweepPlan,
  type SweepResults,
  type SweepRow,
  type SweepUnit,
} from '@ringleader/experiments';
import { runOneTask } from '../pool/run-tasks.js';
import { defineTask } from '../pool/tasks.js';
import { listed } from '../pool/units.js';
import { runStoredJob, type StoredJobOptions } from '../results/stored-job.js';
import { withBundles } from '../users/bundles.js';
import { testLabelsOfCells } from '../users/order-only.js';
import { onRings } from './hooks.js';

// Planning is a task too, since it loads users' files and calls their cost functions.
const planTask = defineTask('sweep/plan', async (grid: Grid, context) => {
  const { parts } = context;
  const plan = planSweep(grid, parts);
  const cells = plan.cells.map(({ setting, sources: { algorithm: name } }) => ({
    ...setting,
    name,
    algorithm: parts.algorithm(name),
  }));
  await testLabelsOfCells(cells, context);
  return { plan, files: parts.loadedFiles() };
});

const sweepTask = defineTask(
  'sweep',
  (unit: SweepUnit, context) =>
    onRings(context, (onRing) => runSweepUnit(unit, context.parts, onRing, context.progress)),
  ({ sources }) => sources.algorithm,
);

export interface SweepOptions extends StoredJobOptions {
  /** Called before anything is run, so it can still refuse. */
  readonly onPlan?: (plan: SweepPlan) => void | Promise<void>;
}

// Planning draws a ring of each size.
const LARGEST_PLANNED_INLINE = 10_000;

/** A sweep or one shard of it, on every core, with algorithms, generators and schedulers by name or path. */
export async function runSweep(
  grid: Grid,
  { onPlan, ...options }: SweepOptions = {},
): Promise<SweepResults & { plan: SweepPlan }> {
  const bundled = await withBundles({
    ...options,
    uses: [...grid.algorithms, ...(grid.generators ?? []), ...(grid.schedulers ?? [])],
  });
  const { plan, files } = await runOneTask(planTask, grid, {
    ...bundled,
    inline: grid.n.every((n) => n <= LARGEST_PLANNED_INLINE),
  });
  if (!grid.force) refuseHopelessSweep(plan, options.shard);
  await onPlan?.(plan);
  const { cells, samples, seed, maxMessages } = plan;
  const settings = cells.map((cell) => cell.setting);
  const whole = { runs: cells.length * samples, parameters: parametersIn(settings) };
  const results = await runStoredJob<SweepUnit, SweepRow[], SweepResults>(
    {
      task: sweepTask,
      ...listed(sweepUnits(plan, options.shard), (unit) => unit.steps * unit.samples.length),
      parameters: [settings, samples, seed, maxMessages],
      files,
      fold: (rows, stamp) => ({ ...stamp, ...whole, rows: foldSweep(rows) }),
      kind: 'sweep',
      format: formatSweep,
      parse: parseSweep,
    },
    bundled,
  );
  return { ...results, plan };
}
