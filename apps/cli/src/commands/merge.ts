import { InputError } from '@ringleader/core';
import { resultOfCheck } from '@ringleader/experiments';
import { mergeFiles, writeMerged } from '@ringleader/node/jobs';
import { checkReport } from '@ringleader/reports/check';
import type { Command } from 'commander';
import { prepareOutputs } from '../options/outputs.js';
import { addPlotOptions, checkPlotOptions, type PlotOptions } from '../options/plot.js';
import { jsonOption, overwriteOption } from '../options/shared.js';
import { examples } from '../printing/help.js';
import { printReport } from '../printing/output.js';
import { reportSweep } from '../printing/sweep.js';

interface Options extends PlotOptions {
  readonly out?: string;
  readonly restart?: boolean;
  readonly json?: boolean;
}

async function merge(files: string[], options: Options): Promise<void> {
  const { out, restart, overwrite, plot } = options;
  checkPlotOptions(options);
  const merged = mergeFiles(files);
  if ('check' in merged && plot !== undefined)
    throw new InputError('--plot is for sweeps, and these are results of check');
  await prepareOutputs(
    [
      { kind: 'check' in merged ? 'check' : 'sweep', path: out },
      { kind: 'plot', path: plot },
    ],
    { data: files },
    options,
  );
  if (out !== undefined) await writeMerged(merged, out, restart, overwrite);
  if ('sweep' in merged) await reportSweep(merged.sweep, options);
  else printReport(checkReport(merged.check.options, resultOfCheck(merged.check)), options);
}

export function define(command: Command): void {
  command
    .description('join the --out files of a sweep or a check that was split with --shard')
    .argument('<file...>', 'every shard, in any order, or one whole result')
    .option('--out <file>', 'the file that the unsharded command writes')
    .option('--restart', 'replace other results at --out')
    .addOption(overwriteOption())
    .addOption(jsonOption());
  addPlotOptions(command)
    .addHelpText(
      'after',
      examples('merge part-*.csv --out all.csv', 'merge all.csv --plot time.svg --metric time', 'merge part-*.json'),
    )
    .action(merge);
}
