import { algorithms } from '@ringleader/catalog';
import { InputError } from '@ringleader/core';
import { summariseSweep, type SweepPlan, type SweepResults, type SweepSummary } from '@ringleader/experiments';
import { writeOutput } from '@ringleader/node/outputs';
import { sweepReport } from '@ringleader/reports/sweep';
import type { PlotOptions } from '../options/plot.js';
import { printReport } from './output.js';

interface Options extends PlotOptions {
  readonly out?: string;
  readonly json?: boolean;
}

async function writePlot({ cells }: SweepSummary, options: PlotOptions): Promise<void> {
  const { plot, overwrite, metric, against, per, width } = options;
  if (plot === undefined) return;
  const { plotSweep } = await import('@ringleader/plots');
  const titles = new Map(algorithms.map(({ name, about }) => [name, about?.title ?? name]));
  await writeOutput(
    { kind: 'plot', path: plot, overwrite },
    plotSweep(cells, { metric, against, per, titles, printWidth: width }),
  );
}

/** Prints the summary of a sweep or a merge, draws its plot, and sets the exit code. */
export async function reportSweep(results: SweepResults, options: Options, plan?: SweepPlan): Promise<void> {
  const summary = summariseSweep(results.rows);
  let plotFailure: InputError | undefined;
  try {
    await writePlot(summary, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    plotFailure = error;
  }
  // The figures may have taken hours, so they are printed even if the plot failed.
  if (options.json) for (const note of plan?.notes ?? []) console.error(`note: ${note}`);
  printReport(sweepReport(results, summary, { ...options, plan }), options);
  if (plotFailure && summary.ok) throw plotFailure;
  // Where runs failed, that is the news, even if it left nothing to plot.
  if (plotFailure) console.error(plotFailure.message);
}
