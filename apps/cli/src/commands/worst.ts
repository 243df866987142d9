import type { Metric } from '@ringleader/core';
import { DEFAULT_STATES_PER_RING, endsSearch, SEARCH_METHODS, type Search } from '@ringleader/experiments';
import { METRICS } from '@ringleader/metrics';
import { pickSettings } from '@ringleader/model';
import { runSearch, writeCounterexample } from '@ringleader/node/jobs';
import { worstReport } from '@ringleader/reports/search';
import { formatCount } from '@ringleader/text';
import type { Command } from 'commander';
import { prepareOutputs } from '../options/outputs.js';
import { settingOption } from '../options/settings.js';
import {
  addLimitOptions,
  jobsOption,
  jsonOption,
  limitsOf,
  overwriteOption,
  type LimitOptions,
} from '../options/shared.js';
import { oneOf, wholeNumber } from '../options/values.js';
import { examples } from '../printing/help.js';
import { printReport } from '../printing/output.js';
import { withCount, withShare } from '../printing/progress.js';

interface Options extends Omit<Search, 'algorithm' | 'metrics' | 'n'>, LimitOptions {
  readonly n?: number;
  readonly metric?: Metric;
  readonly trace?: string;
  readonly jobs?: number;
  readonly overwrite?: boolean;
  readonly json?: boolean;
}

const DEFAULT_SIZE = 8;

async function worst(algorithm: string, options: Options): Promise<void> {
  const { n = DEFAULT_SIZE, metric = 'messages', scheduler, method, tries, force, jobs, trace } = options;
  const search = { ...pickSettings(options, 'flag'), algorithm, n, metrics: [metric], method, tries, force };
  await prepareOutputs([{ kind: 'trace', path: trace }], { code: [algorithm, scheduler] }, options);
  const limits = limitsOf(options);
  const found = await withShare((onShare) => runSearch(search, { ...limits, jobs, onShare }));
  printReport(worstReport(found, metric, options), options);
  const execution = found.examples[endsSearch(found) ? 'failure' : metric];
  if (trace === undefined || !execution) return;
  await withCount('message', (onProgress) =>
    writeCounterexample(trace, { algorithm }, execution, { ...limits, overwrite: options.overwrite, onProgress }),
  );
}

export function define(command: Command): void {
  command
    .description('find the costliest ring and schedule for an algorithm')
    .argument('<algorithm>', 'a name or a file')
    .option('-n <number>', `processes (default: ${DEFAULT_SIZE})`, wholeNumber())
    .addOption(settingOption('k', 'searches all of K_k (default: 2 for an algorithm that is told k, else no limit)'))
    .option('--metric <cost>', 'time, messages or memoryBits (default: messages)', oneOf(METRICS))
    .option(
      '--method <method>',
      'exhaustive or local (default: exhaustive where that fits the budget)',
      oneOf(SEARCH_METHODS),
    )
    .option('--tries <number>', 'the most rings that a local search tries (default: by n and the costs)', wholeNumber())
    .addOption(settingOption('bounds', 'the bounds on n that processes are told (default: n,n)'))
    .addOption(settingOption('params'))
    .addOption(
      settingOption(
        'interleavings',
        'every schedule, port direction and set of initiators (default: where that fits the budget)',
      ),
    )
    .addOption(
      settingOption('maxStates', `for the schedules of one ring (default: ${formatCount(DEFAULT_STATES_PER_RING)})`),
    )
    .addOption(settingOption('scheduler', 'one run of each ring under this scheduler, in place of every schedule'))
    .option('--trace <file>', 'write the costliest execution, for replay and draw')
    .addOption(settingOption('seed'))
    .addOption(settingOption('maxMessages'))
    .option('--force', 'run a search that would be refused as hopeless')
    .addOption(jobsOption())
    .addOption(overwriteOption())
    .addOption(jsonOption());
  addLimitOptions(command)
    .addHelpText(
      'after',
      examples(
        'worst ak -n 7 -k 3 --metric time',
        'worst chang-roberts -n 64',
        'worst franklin -n 6 --metric time --trace slow.jsonl',
        'worst ./my-election.ts -n 20',
      ),
    )
    .action(worst);
}
