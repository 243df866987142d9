import { algorithms } from '@ringleader/catalog';
import { InputError } from '@ringleader/core';
import { writeOutput } from '@ringleader/node/outputs';
import type * as Plots from '@ringleader/plots';
import type { Report } from '@ringleader/reports';
import type { PlotOptions } from '../options/plot.js';
import { printReport } from './output.js';

type Draw = (plots: typeof Plots, look: Pick<Plots.PlotOptions, 'per' | 'titles' | 'printWidth'>) => string;

async function writePlot(draw: Draw, { plot, overwrite, per, width }: PlotOptions): Promise<void> {
  if (plot === undefined) return;
  const titles = new Map(algorithms.map(({ name, about }) => [name, about?.title ?? name]));
  const svg = draw(await import('@ringleader/plots'), { per, titles, printWidth: width });
  await writeOutput({ kind: 'plot', path: plot, overwrite }, svg);
}

/** Prints a report, draws its plot if one is asked for, and sets the exit code. */
export async function reportWithPlot(
  report: Report,
  draw: Draw,
  options: PlotOptions & { json?: boolean },
): Promise<void> {
  let plotFailure: InputError | undefined;
  try {
    await writePlot(draw, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    plotFailure = error;
  }
  // The figures may have taken hours, so they are printed even if the plot failed.
  printReport(report, options);
  if (plotFailure && report.verdict === 'holds') throw plotFailure;
  // Where runs failed, that is the news, even if it left nothing to plot.
  if (plotFailure) console.error(plotFailure.message);
}
