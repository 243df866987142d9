import type { Metric } from '@ringleader/core';
import { costliestOf, type Worst } from '@ringleader/experiments';
import { plotCosts } from './cost-plot.js';
import { valuesOf } from './panels.js';
import type { Cell } from './points.js';
import { viewOf, type PlotOptions, type Variable } from './view.js';

export interface WorstPlotOptions extends Omit<PlotOptions, 'metric' | 'against'> {
  /** `messages` unless given. */
  readonly metric?: Metric;
}

function cellOf(worst: Worst, metric: Metric, remarks: boolean): Cell {
  const { algorithm, n, k, params, scheduler, generator, worstCase } = worst;
  const costliest = costliestOf(worst, metric);
  return {
    ...{ algorithm, n, k, params, scheduler, multiplicity: k, generator: generator?.name ?? '' },
    ...{ time: null, messages: null, memoryBits: null, bitsSent: null },
    ...(costliest && { [metric]: { mean: costliest.measured, margin: null, bound: costliest.bound } }),
    labelBits: costliest?.labelBits ?? 1,
    samples: costliest ? 1 : 0,
    missing: 0,
    remark: remarks && !worstCase ? 'found' : undefined,
  };
}

/**
 * An SVG of the greatest costs that some searches met, against n or, if only k varies, against k. It tells those that
 * were only found from the worst cases.
 */
export function plotWorst(searches: readonly Worst[], options: WorstPlotOptions = {}): string {
  const { metric = 'messages' } = options;
  const someExact = searches.some(({ worstCase }) => worstCase);
  const cells = searches.map((worst) => cellOf(worst, metric, someExact));
  const captionOf = (panel: readonly Cell[], along: Variable): string => {
    const fixed = along.name === 'n' ? 'k' : 'n';
    const isLimit = fixed === 'n' || panel.some(({ n, k }) => k !== n);
    return [
      someExact ? 'worst case' : 'costliest found',
      ...(isLimit ? [`${fixed} = ${valuesOf(panel, fixed)}`] : []),
      ...(panel[0].generator ? [`${panel[0].generator} rings`] : []),
    ].join('; ');
  };
  const explain = (): string =>
    'At a point marked "found" the search left something out, so the worst case may be higher.';
  return plotCosts(cells, viewOf(cells, options), { captionOf, explain }, options);
}
