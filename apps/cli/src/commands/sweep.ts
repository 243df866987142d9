import { paperAlgorithms } from '@ringleader/catalog';
import { InputError } from '@ringleader/core';
import { DEFAULT_SAMPLES, type Grid, type SweepPlan } from '@ringleader/experiments';
import { MAX_TOLD } from '@ringleader/model';
import { resultOutputs, runSweep } from '@ringleader/node/jobs';
import type { Command } from 'commander';
import { refuseLooseWords } from '../options/lists.js';
import { prepareOutputs } from '../options/outputs.js';
import { ParamOption } from '../options/params.js';
import { addPlotOptions, checkAxes, checkPlotOptions, type PlotOptions } from '../options/plot.js';
import { addResultOptions, storageOf, type ResultOptions } from '../options/results.js';
import { settingOption } from '../options/settings.js';
import { addLimitOptions, jobsOption, jsonOption, limitsOf, type LimitOptions } from '../options/shared.js';
import { listOf, wholeNumber } from '../options/values.js';
import { examples } from '../printing/help.js';
import { withShare } from '../printing/progress.js';
import { reportSweep } from '../printing/sweep.js';

interface Options extends ResultOptions, PlotOptions, LimitOptions {
  readonly algorithm?: string[];
  readonly n?: number[];
  readonly k?: number[];
  readonly multiplicity?: number[];
  readonly generator?: string[];
  readonly scheduler?: string[];
  readonly params?: Grid['params'];
  readonly samples?: number;
  readonly seed?: number;
  readonly maxMessages?: number;
  readonly force?: boolean;
  readonly jobs?: number;
  readonly json?: boolean;
}

const DEFAULT_ALGORITHMS = paperAlgorithms.map(({ name }) => name);
const DEFAULT_SIZES = [8, 16, 32, 64];

async function sweep(options: Options): Promise<void> {
  const {
    algorithm: algorithms = DEFAULT_ALGORITHMS,
    n = DEFAULT_SIZES,
    k,
    samples,
    seed,
    maxMessages,
    force,
    jobs,
  } = options;
  const { multiplicity: multiplicities, generator: generators, scheduler: schedulers, params } = options;
  if (options.shard && options.out === undefined) throw new InputError('--shard needs --out FILE, for merge to read');
  if (options.plot !== undefined && (options.shard?.count ?? 1) > 1) {
    throw new InputError('one shard is not enough for a plot: give --plot to merge');
  }
  checkPlotOptions(options);
  await prepareOutputs(
    [...resultOutputs('sweep', options.out), { kind: 'plot', path: options.plot }],
    { code: [...algorithms, ...(generators ?? []), ...(schedulers ?? [])] },
    options,
  );
  const grid = { algorithms, n, k, multiplicities, generators, schedulers, params, samples, seed, maxMessages, force };
  const onPlan = ({ cells }: SweepPlan): Promise<void> =>
    checkAxes(
      cells.map(({ setting }) => setting),
      options,
    );
  const results = await withShare((onShare) =>
    runSweep(grid, { ...limitsOf(options), ...storageOf(options), jobs, onPlan, onShare }),
  );
  await reportSweep(results, options, results.plan);
}

export function define(command: Command): void {
  const [names, counts] = [listOf(String), listOf(wholeNumber(1, MAX_TOLD))];
  refuseLooseWords(command)
    .description('run a grid of elections with no crashes into a CSV file, with a summary and a plot')
    .optionsGroup('The grid (each is a list, such as 8,16):')
    .option('-a, --algorithm <names|files>', `default: ${DEFAULT_ALGORITHMS.join(',')}`, names)
    .option('-n <sizes>', `default: ${DEFAULT_SIZES.join(',')}`, counts)
    .option('-k <bounds>', 'what processes are told (default: the multiplicity)', counts)
    .option('--multiplicity <numbers>', 'what rings have (default: 2, or 1 when k is 1)', counts)
    .option('--generator <kinds|files>', 'as for generate (default: unique)', names)
    .option('--scheduler <names|files>', 'default: synchronous', names)
    .addOption(
      new ParamOption(
        '--param <name=values>',
        'such as window=1,2,4, for the algorithms that have it',
        listOf(wholeNumber(0)),
      ),
    )
    .optionsGroup('Options:')
    .option('--samples <number>', `rings for each cell of the grid (default: ${DEFAULT_SAMPLES})`, wholeNumber())
    .addOption(settingOption('seed'))
    .addOption(settingOption('maxMessages'))
    .option('--force', 'run a grid that would be refused as hopeless')
    .addOption(jobsOption())
    .addOption(jsonOption());
  addLimitOptions(addPlotOptions(addResultOptions(command, 'a CSV file with one row for each run')))
    .addHelpText(
      'after',
      examples(
        'sweep -a uk,ak,bk,sk -n 8,16,32,64,128 -k 3 --out runs.csv --plot messages.svg',
        'sweep -a ak,sk -n 64 -k 2,4,8,16 --plot time.svg --metric time',
        'sweep -a ak,bk,sk --plot trade.svg --metric memoryBits --against time',
        'sweep -a wk,ak -n 64 --param window=1,4,16,64 --plot window.svg --against window',
        "sweep -a itai-rodeh --generator anonymous --plot level.svg --per 'n*log(n)'",
        'sweep -a ./my-election.ts -n 100,1000 --shard 2/8 --out part-2.csv',
      ),
    )
    .action(sweep);
}
