import { InputError } from '@ringleader/core';
import { areOfExpectations, settingsWith } from '@ringleader/model';
import {
  DEFAULT_MAX_SECONDS,
  resultOutputs,
  runCheck,
  writeCounterexample,
  type CheckJob,
  type JobProgress,
} from '@ringleader/node/jobs';
import { checkReport } from '@ringleader/reports/check';
import { counted } from '@ringleader/text';
import { Option, type Command } from 'commander';
import { checkSettingsOf, type CheckCommandOptions } from '../options/check.js';
import { prepareOutputs } from '../options/outputs.js';
import { addResultOptions, storageOf } from '../options/results.js';
import { addRingSourceOptions } from '../options/ring.js';
import { addSettings } from '../options/settings.js';
import { addLimitOptions, jobsOption, jsonOption, limitsOf } from '../options/shared.js';
import { positiveNumber } from '../options/values.js';
import { examples } from '../printing/help.js';
import { printReport } from '../printing/output.js';
import { withCount, withProgress } from '../printing/progress.js';

function describeProgress({ ring }: CheckJob, { done, share, underWay, size }: JobProgress): string {
  if (size !== undefined) return `n = ${size}, ${counted(done, 'run')}`;
  if (!ring) return counted(done, 'ring');
  return share > 0 ? `${Math.floor(100 * share)}% done` : underWay > 0 ? counted(underWay, 'configuration') : 'working';
}

async function checkOne(algorithm: string, options: CheckCommandOptions): Promise<void> {
  const { trace, out, overwrite, jobs } = options;
  const job: CheckJob = { ...(await checkSettingsOf(options)), algorithm };
  await prepareOutputs(
    [...resultOutputs('check', out), { kind: 'trace', path: trace }],
    { code: [algorithm, options.channel], data: [options.file] },
    options,
  );
  const result = await withProgress((progress) =>
    runCheck(job, {
      ...limitsOf(options),
      ...storageOf(options),
      jobs,
      coverage: options.coverage,
      onShare: (reached) => progress.show(() => describeProgress(job, reached), reached),
    }),
  );
  // The verdict may have taken hours, so it is printed even if the trace cannot be written.
  printReport(checkReport(job, result, options), options);
  if (trace === undefined) return;
  const { counterexample } = result;
  if (!counterexample) console.error('no counterexample, so no trace was written');
  else if (areOfExpectations(counterexample.violations))
    console.error('no one execution shows an expectation, so no trace was written');
  else
    await withCount('message', (onProgress) =>
      writeCounterexample(trace, job, counterexample, { ...limitsOf(options), overwrite, onProgress }),
    );
}

async function check(algorithms: string[], options: CheckCommandOptions): Promise<void> {
  if (options.spec !== undefined) return (await import('./grade.js')).grade(algorithms, options.spec, options);
  if ((options.feedback ?? options.maxSeconds) !== undefined)
    throw new InputError('--feedback and --max-seconds are for marking, so they need --spec LAB.json');
  if (algorithms.length > 1 || /[/\\]$/.test(algorithms[0])) {
    throw new InputError('check takes one algorithm, or several with --spec LAB.json; a ring goes after --ring');
  }
  return checkOne(algorithms[0], options);
}

export function define(command: Command): void {
  command
    .description('check an algorithm on every small ring and schedule')
    .argument('<algorithm...>', 'a name or a file; with --spec, any number of files or folders');
  addSettings(command, 'check', settingsWith('check', 'checkHelp'))
    .option('--trace <file>', 'write the counterexample, for replay and draw')
    .addOption(new Option('--coverage', 'list the lines of your files that never ran').conflicts('spec'))
    .option('--spec <file>', "an exercise in JSON, whose terms replace the files' claims")
    .option('--feedback <folder>', 'with --spec: write a text file for each student')
    .option(
      '--max-seconds <seconds>',
      `with --spec: for all the work on one submission (default: ${DEFAULT_MAX_SECONDS})`,
      positiveNumber,
    )
    .addOption(jobsOption())
    .addOption(jsonOption());
  addResultOptions(command, 'the result as JSON or, with --spec, a CSV file with a row for each submission');
  addLimitOptions(addRingSourceOptions(command))
    .addHelpText(
      'after',
      examples(
        'check ./my-election.ts --up-to 6',
        'check chang-roberts --rings unique --up-to 5',
        'check uk --up-to 4 --channel reordering',
        'check uk --ring 1,1,3,2 -k 2 --interleavings',
        'check uk --up-to 10 --shard 2/8 --out part-2.json',
        'check submissions/ --spec lab.json --out marks.csv --feedback feedback',
      ),
    )
    .action(check);
}
