import { summariseSweep, type SweepPlan, type SweepResults } from '@ringleader/experiments';
import { sweepReport } from '@ringleader/reports/sweep';
import type { PlotOptions } from '../options/plot.js';
import { reportWithPlot } from './plot.js';

interface Options extends PlotOptions {
  readonly out?: string;
  readonly json?: boolean;
}

/** Prints the summary of a sweep or a merge, draws its plot, and sets the exit code. */
export function reportSweep(results: SweepResults, options: Options, plan?: SweepPlan): Promise<void> {
  const { metric, against, json } = options;
  const summary = summariseSweep(results.rows);
  if (json) for (const note of plan?.notes ?? []) console.error(`note: ${note}`);
  return reportWithPlot(
    sweepReport(results, summary, { ...options, plan }),
    ({ plotSweep }, look) => plotSweep(summary.cells, { ...look, metric, against }),
    options,
  );
}
