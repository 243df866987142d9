import { InputError } from '@ringleader/core';
import type { Setting } from '@ringleader/experiments';
import { MEASURES } from '@ringleader/metrics';
import { isStream } from '@ringleader/node/outputs';
import type { PlotOptions as Axes } from '@ringleader/plots';
import { Option, type Command } from 'commander';
import { oneOf } from './values.js';
import { widthOption } from './width.js';

export interface PlotOptions extends Omit<Axes, 'titles' | 'printWidth'> {
  readonly plot?: string;
  readonly overwrite?: boolean;
  readonly width?: string;
}

export const perOption = (): Option =>
  new Option('--per <formula>', "divides the cost by a formula such as 'n*log(n)', on a linear axis");

export function addPlotOptions(command: Command): Command {
  return command
    .optionsGroup('The plot:')
    .option('--plot <file.svg>', 'mean costs on log axes, with the bounds')
    .option('--metric <cost>', `up the side: ${MEASURES.join(', ')} (default: messages)`, oneOf(MEASURES))
    .option('--against <name>', 'along the bottom: n, k, a parameter or a cost (default: the first that varies)')
    .addOption(perOption())
    .addOption(widthOption())
    .optionsGroup('Options:');
}

export function checkPlotOptions(options: PlotOptions): void {
  const { plot } = options;
  if (plot === undefined) {
    const idle = (['metric', 'against', 'per', 'width'] as const).find((name) => options[name] !== undefined);
    if (idle) throw new InputError(`--${idle} needs --plot FILE.svg`);
    return;
  }
  if (!/\.svg$/i.test(plot) && !isStream(plot))
    throw new InputError('a plot is SVG, so give --plot a name that ends in .svg');
}

/** Refuses, before the work, an axis or a formula that names nothing in these settings. */
export async function checkAxes(
  settings: readonly Pick<Setting, 'n' | 'k' | 'params'>[],
  options: PlotOptions,
): Promise<void> {
  if (options.against === undefined && options.per === undefined) return;
  (await import('@ringleader/plots')).checkPlot(settings, options);
}
