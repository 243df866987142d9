import { algorithms, findByName } from '@ringleader/catalog';
import { pickSettings } from '@ringleader/model';
import { runComparison, type ComparisonJob } from '@ringleader/node/jobs';
import { comparisonReport } from '@ringleader/reports/comparison';
import type { Command } from 'commander';
import { addRingOptions, readRing, type RingOptions } from '../options/ring.js';
import { settingOption } from '../options/settings.js';
import { addLimitOptions, jobsOption, jsonOption, limitsOf, type LimitOptions } from '../options/shared.js';
import { listOf } from '../options/values.js';
import { examples } from '../printing/help.js';
import { printReport } from '../printing/output.js';
import { withShare } from '../printing/progress.js';

interface Options extends RingOptions, Omit<ComparisonJob, 'ring' | 'algorithms'>, LimitOptions {
  readonly algorithm?: string[];
  readonly jobs?: number;
  readonly json?: boolean;
}

async function compareOnRing(words: string[], options: Options): Promise<void> {
  const ring = await readRing(words, options);
  const { jobs } = options;
  const added = (options.algorithm ?? []).map((name) => findByName(algorithms, name)?.name ?? name);
  const names = [...new Set([...algorithms.map(({ name }) => name), ...added])];
  const job = { ring, ...pickSettings(options, 'run'), algorithms: names };
  const comparison = await withShare((onShare) => runComparison(job, { ...limitsOf(options), jobs, onShare }));
  printReport(comparisonReport(ring, comparison, options), options);
}

export function define(command: Command): void {
  command
    .description('run every algorithm that applies to a ring, and compare their costs where nothing crashes')
    .addOption(settingOption('k'))
    .addOption(settingOption('bounds'))
    .option('-a, --algorithm <names|files>', 'adds these to the built-in ones', listOf(String))
    .addOption(settingOption('params'))
    .addOption(settingOption('scheduler'))
    .addOption(settingOption('seed'))
    .addOption(settingOption('labelBits'))
    .addOption(settingOption('maxMessages', 'the budget of each algorithm (default: a few seconds of work)'))
    .addOption(jobsOption())
    .addOption(jsonOption());
  addLimitOptions(command);
  addRingOptions(command)
    .addHelpText(
      'after',
      examples(
        'compare 3,1,3,2',
        'compare 1,1,2,2 -k 4 --bounds 2,7',
        'compare 2,4,1,3 -a ./my-election.ts',
        'compare --file ring.csv --json',
      ),
    )
    .action(compareOnRing);
}
