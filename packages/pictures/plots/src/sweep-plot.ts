import type { CellSummary, Setting } from '@ringleader/experiments';
import { plotCosts } from './cost-plot.js';
import { captionOfSweep } from './panels.js';
import { viewOf, type PlotOptions } from './view.js';

/** Throws what a plot would for an axis or a formula that does not suit the settings, so that no work is wasted. */
export function checkPlot(settings: readonly Pick<Setting, 'n' | 'k' | 'params'>[], options: PlotOptions): void {
  viewOf(settings, options);
}

const explain = (share: string): string =>
  `Runs that failed or were cut short are missing from a circled point: ${share} is the mean of ${share.replace('/', ' of ')} runs.`;

/**
 * An SVG of mean costs, with their 95% confidence intervals and the declared bounds. Each algorithm, with each choice of
 * its parameters, is a line, and whatever else varies in the sweep makes panels.
 */
export function plotSweep(cells: readonly CellSummary[], options: PlotOptions = {}): string {
  const remarked = cells.map((cell) =>
    cell.missing > 0 ? { ...cell, remark: `${cell.samples}/${cell.samples + cell.missing}` } : cell,
  );
  return plotCosts(remarked, viewOf(cells, options), { captionOf: captionOfSweep, explain }, options);
}
