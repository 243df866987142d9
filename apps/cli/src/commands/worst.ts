import { InputError, type Metric } from '@ringleader/core';
import {
  DEFAULT_STATES_PER_RING,
  endsSearch,
  SEARCH_METHODS,
  searchesOf,
  type SearchGrid,
  type SearchPlan,
} from '@ringleader/experiments';
import { METRICS } from '@ringleader/metrics';
import { MAX_TOLD, pickSettings } from '@ringleader/model';
import { runSearches, writeCounterexample } from '@ringleader/node/jobs';
import { worstGridReport, worstReport } from '@ringleader/reports/search';
import { formatCount } from '@ringleader/text';
import type { Command } from 'commander';
import { refuseLooseWords } from '../options/lists.js';
import { prepareOutputs } from '../options/outputs.js';
import { checkAxes, checkPlotOptions, perOption, type PlotOptions } from '../options/plot.js';
import { settingOption } from '../options/settings.js';
import {
  addLimitOptions,
  jobsOption,
  jsonOption,
  limitsOf,
  overwriteOption,
  type LimitOptions,
} from '../options/shared.js';
import { listOf, oneOf, wholeNumber } from '../options/values.js';
import { widthOption } from '../options/width.js';
import { examples } from '../printing/help.js';
import { reportWithPlot } from '../printing/plot.js';
import { withCount, withShare } from '../printing/progress.js';

interface Options extends Omit<SearchGrid, 'algorithm' | 'metrics' | 'n'>, PlotOptions, LimitOptions {
  readonly n?: number[];
  readonly metric?: Metric;
  readonly trace?: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

const DEFAULT_SIZE = 8;

async function worst(algorithm: string, options: Options): Promise<void> {
  const {
    n = [DEFAULT_SIZE],
    k,
    metric = 'messages',
    generator,
    scheduler,
    method,
    tries,
    force,
    jobs,
    trace,
  } = options;
  const settings = pickSettings({ ...options, k: undefined }, 'flag');
  const searches = searchesOf({ ...settings, algorithm, n, k, metrics: [metric], generator, method, tries, force });
  const isGrid = searches.length > 1;
  if (isGrid && trace !== undefined) throw new InputError('--trace writes one execution, so it needs one n and one k');
  checkPlotOptions({ ...options, metric: undefined });
  await prepareOutputs(
    [
      { kind: 'trace', path: trace },
      { kind: 'plot', path: options.plot },
    ],
    { code: [algorithm, generator, scheduler] },
    options,
  );
  const limits = limitsOf(options);
  const onPlan = (plans: readonly SearchPlan[]): Promise<void> => checkAxes(plans, options);
  const all = await withShare((onShare) => runSearches(searches, { ...limits, jobs, onPlan, onShare }));
  const [found] = all;
  await reportWithPlot(
    isGrid ? worstGridReport(all, metric, options) : worstReport(found, metric, options),
    ({ plotWorst }, look) => plotWorst(all, { ...look, metric }),
    options,
  );
  const execution = found.examples[endsSearch(found) ? 'failure' : metric];
  if (trace === undefined || !execution) return;
  await withCount('message', (onProgress) =>
    writeCounterexample(trace, { algorithm }, execution, { ...limits, overwrite: options.overwrite, onProgress }),
  );
}

export function define(command: Command): void {
  refuseLooseWords(command, '-n 8,16 -k 1,2')
    .description('find the costliest ring and schedule for an algorithm, where nothing crashes')
    .argument('<algorithm>', 'a name or a file')
    .option('-n <sizes>', `processes, or a list such as 8,13,16 (default: ${DEFAULT_SIZE})`, listOf(wholeNumber()))
    .option(
      '-k <bounds>',
      'searches all of K_k, for each k of a list (default: 2 for an algorithm that is told k, else no limit)',
      listOf(wholeNumber(1, MAX_TOLD)),
    )
    .option('--metric <cost>', 'time, messages or memoryBits (default: messages)', oneOf(METRICS))
    .option(
      '--method <method>',
      'exhaustive or local (default: exhaustive where that fits the budget)',
      oneOf(SEARCH_METHODS),
    )
    .option('--generator <kind|file>', 'try only the rings that it makes, as for generate')
    .option(
      '--tries <number>',
      'the most rings of a local search or a generator (default: by n and the costs)',
      wholeNumber(),
    )
    .addOption(settingOption('bounds', 'the bounds on n that processes are told (default: n,n)'))
    .addOption(settingOption('params'))
    .addOption(settingOption('everyRing'))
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
    .addOption(jsonOption())
    .optionsGroup('The plot:')
    .option('--plot <file.svg>', 'the costs against n, or else k, on log axes, with the bound')
    .addOption(perOption())
    .addOption(widthOption());
  addLimitOptions(command)
    .addHelpText(
      'after',
      examples(
        'worst ak -n 7 -k 3 --metric time',
        'worst chang-roberts -n 64',
        'worst franklin -n 6 --metric time --trace slow.jsonl',
        "worst peterson -n 4,6,8 --plot worst.svg --per 'n*log(n)'",
        'worst ./my-election.ts -n 20,40 --generator ./my-rings.ts',
      ),
    )
    .action(worst);
}
