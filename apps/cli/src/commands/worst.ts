import type { Metric } from '@ringleader/core';
import {
  DEFAULT_STATES_PER_RING,
  describeDepth,
  describeRing,
  describeSearch,
  endsSearch,
  SEARCH_METHODS,
  verdictOfSearch,
  type CostliestRing,
  type Search,
  type Worst,
} from '@ringleader/experiments';
import { METRIC_TITLES, METRICS } from '@ringleader/metrics';
import { pickSettings } from '@ringleader/model';
import { runSearch, writeCounterexample } from '@ringleader/node/jobs';
import { CLASS_DESCRIPTIONS } from '@ringleader/ring';
import { escapeControls, formatCount } from '@ringleader/text';
import type { Command } from 'commander';
import { EXIT } from '../exit-codes.js';
import { prepareOutputs } from '../options/outputs.js';
import { settingOption } from '../options/settings.js';
import { addLimitOptions, jobsOption, jsonOption, limitsOf, type LimitOptions } from '../options/shared.js';
import { oneOf, wholeNumber } from '../options/values.js';
import { examples } from '../printing/help.js';
import { field, markDefault, markedParams } from '../printing/layout.js';
import { print, printJson } from '../printing/output.js';
import { withCount, withShare } from '../printing/progress.js';
import { failureLines } from '../printing/search.js';

interface Options extends Omit<Search, 'algorithm' | 'metrics' | 'n'>, LimitOptions {
  readonly n?: number;
  readonly metric?: Metric;
  readonly trace?: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

const DEFAULT_SIZE = 8;

function costLines({ measured, bound, ...ring }: CostliestRing, worstCase: boolean): string[] {
  const cost = formatCount(measured) + (bound === null ? '' : `, against a bound of ${formatCount(Math.floor(bound))}`);
  return [
    worstCase ? field('worst', cost) : field('found', `${cost}; the worst case may be higher`),
    field('ring', describeRing(ring)),
  ];
}

/** Whether a search left out something that `--interleavings` would try. */
function canGoDeeper(worst: Worst, { scheduler, interleavings }: Options): boolean {
  const { method, worstCase, randomised } = worst;
  return method === 'exhaustive' && !worstCase && !randomised && scheduler === undefined && !interleavings;
}

function printWorst(worst: Worst, metric: Metric, options: Options): void {
  const { algorithm, n, k, bounds, params = {}, family, method, seed } = worst;
  const marked = (option: keyof Options, text: string): string => markDefault(text, options[option]);
  const limit = family.rings === 'distinct' && k === 1 ? [] : [marked('k', `k = ${k}`)];
  const told = bounds ? [marked('bounds', `bounds ${bounds.min},${bounds.max}`)] : [];
  const costliest = endsSearch(worst) ? undefined : worst.costliest[metric];
  const remedies = [
    ...(canGoDeeper(worst, options) ? ['--interleavings tries them all, which takes much longer'] : []),
    ...(worst.cutShort > 0 ? ['--max-states raises the budget of a search'] : []),
  ];
  print(
    field('algorithm', [escapeControls(algorithm), ...told, ...markedParams(params, options.params)].join(', ')),
    field('rings', [CLASS_DESCRIPTIONS[family.rings], marked('n', `n = ${formatCount(n)}`), ...limit].join(', ')),
    field(
      'search',
      describeSearch(worst) +
        (method === 'local' ? `, ${marked('seed', `seed ${seed}`)}; a costlier ring may exist` : ''),
    ),
    costliest
      ? [
          ...Object.entries(describeDepth(worst, seed)).map(([name, text]) => field(name, text)),
          ...remedies.map((remedy) => field('', remedy)),
          field('metric', marked('metric', METRIC_TITLES[metric])),
          ...costLines(costliest, worst.worstCase),
        ]
      : [],
    failureLines(worst),
  );
}

async function worst(algorithm: string, options: Options): Promise<void> {
  const { n = DEFAULT_SIZE, metric = 'messages', scheduler, method, tries, force, jobs, trace } = options;
  const search = { ...pickSettings(options, 'flag'), algorithm, n, metrics: [metric], method, tries, force };
  prepareOutputs([{ kind: 'trace', path: trace }], [algorithm, scheduler], options);
  const limits = limitsOf(options);
  const found = await withShare((onShare) => runSearch(search, { ...limits, jobs, onShare }));
  process.exitCode = EXIT[verdictOfSearch(found)];
  const { costliest, examples: executions, ...rest } = found;
  if (!options.json) printWorst(found, metric, options);
  else
    printJson({
      ok: !found.failure,
      ...rest,
      metrics: undefined,
      metric,
      ...(endsSearch(found) ? {} : costliest[metric]),
    });
  const execution = executions[endsSearch(found) ? 'failure' : metric];
  if (trace === undefined || !execution) return;
  await withCount('message', (onProgress) =>
    writeCounterexample(trace, { algorithm }, execution, { ...limits, onProgress }),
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
      'exhaustive or local (default: exhaustive where the class is small)',
      oneOf(SEARCH_METHODS),
    )
    .option('--tries <number>', 'the most rings that a local search tries (default: by n and the costs)', wholeNumber())
    .addOption(settingOption('bounds', 'the bounds on n that processes are told (default: n,n)'))
    .addOption(settingOption('params'))
    .addOption(
      settingOption(
        'interleavings',
        'every schedule, port direction and set of initiators (default: where that takes seconds)',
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
