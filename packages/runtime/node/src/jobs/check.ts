import {
  Checker,
  chooseApproach,
  estimateCheck,
  foldUnits,
  isDecisive,
  Forecast,
  planUnits,
  ringsIn,
  type Approach,
  type CheckResult,
  type Counterexample,
  type UnitResult,
} from '@ringleader/checker';
import { InputError } from '@ringleader/core';
import {
  compactCheck,
  dealtTo,
  formatCheck,
  parseCheck,
  resultOfCheck,
  WHOLE,
  type CheckResults,
} from '@ringleader/experiments';
import type { Input } from '@ringleader/loader';
import { mention } from '@ringleader/text';
import { formatTrace } from '@ringleader/traces';
import type { UnrunLine } from '../coverage/lines.js';
import { writeOutput } from '../files/outputs.js';
import { keptBetweenUnits } from '../pool/context.js';
import { isSmall } from '../pool/inline.js';
import { runOneTask, withPool, type TaskOptions, type ThreadOptions } from '../pool/run-tasks.js';
import { defineTask } from '../pool/tasks.js';
import type { JobProgress } from '../pool/units.js';
import { runStoredJob, type StoredJobOptions } from '../results/stored-job.js';
import { withBundles } from '../users/bundles.js';
import { isUserFile } from '../users/paths.js';
import { loadSubject, type CheckJob } from '../users/subject.js';
import { hooksFor, hooksForUnit, type UnitOfCheck } from './hooks.js';
import { runScenario } from './run.js';

// Fewer rings than this are done before a thread has started.
const RINGS_WORTH_THREADS = 2000;

export interface RunCheckOptions extends StoredJobOptions {
  /** Also finds the lines of the user's files that never ran. */
  readonly coverage?: boolean;
}

export interface CoveredCheck extends CheckResult {
  /** With `coverage`. If the check stopped early, it is of the rings up to that point. */
  readonly neverRan?: readonly UnrunLine[];
}

const approachTask = defineTask('check/approach', (job: CheckJob, context): { approach: Approach; files: Input[] } => {
  return {
    approach: chooseApproach(loadSubject(job, context), job, hooksFor(context)),
    files: context.parts.loadedFiles(),
  };
});

// A checker remembers steps from each unit to the next.
const keptChecker = keptBetweenUnits<Checker>();

const checkTask = defineTask('check', ({ job, approach, unit }: UnitOfCheck, context): UnitResult => {
  const checker = keptChecker(context, () => new Checker(loadSubject(job, context), job, approach));
  return checker.checkUnit(unit, hooksForUnit(job, unit, context));
});

function admitCoverage({ algorithm }: CheckJob, { out, shard, restart }: RunCheckOptions): void {
  if (!isUserFile(algorithm))
    throw new InputError(`${mention('coverage')} is for a file of yours, not a built-in name`);
  if (out === undefined && !shard && !restart) return;
  throw new InputError(
    `coverage is not stored, so ${mention('coverage')} does not go with ${mention('out')}, ${mention('shard')} or ${mention('restart')}`,
  );
}

/**
 * A check or one shard of it, on every core, with the algorithm and the channel by name or path. Its progress counts
 * rings as done, and configurations or messages as under way.
 */
export async function runCheck(job: CheckJob, options: RunCheckOptions = {}): Promise<CoveredCheck> {
  const { coverage } = options;
  if (coverage) admitCoverage(job, options);
  const bundled = await withBundles({ ...options, uses: [job.algorithm, job.channel], keepsUnused: coverage });
  return coverage ? checkWith(job, bundled) : withPool(bundled, (pool) => checkWith(job, { ...bundled, pool }));
}

async function checkWith(
  job: CheckJob,
  bundled: RunCheckOptions & TaskOptions & Awaited<ReturnType<typeof withBundles>>,
): Promise<CoveredCheck> {
  const { shard = WHOLE, coverage } = bundled;
  const { approach, files } = await runOneTask(approachTask, job, { ...bundled, inline: true });
  const estimate = estimateCheck(approach, job) / shard.count;
  const forecast = approach.behavioursFrom === undefined ? undefined : new Forecast(job.upTo ?? 0, shard.count);
  const onShare = (progress: JobProgress): void =>
    bundled.onShare?.(
      forecast ? { ...progress, done: forecast.runs, share: forecast.share, size: forecast.size } : progress,
    );
  const inline = !forecast && approach.method === 'one-run' && estimate < RINGS_WORTH_THREADS && isSmall(job);
  function* requests(): Generator<UnitOfCheck> {
    for (const unit of dealtTo(shard, planUnits(approach, job))) yield { job, approach, unit };
  }
  const work = {
    units: requests(),
    weigh: ({ unit }: UnitOfCheck) => ringsIn(unit),
    onResult: ({ unit }: UnitOfCheck, result: UnitResult) => forecast?.enter(unit, result),
    weight: estimate,
    endsWith: isDecisive,
  };

  if (coverage) {
    const { units, neverRan } = await (
      await import('./coverage.js')
    ).completeWithCoverage(work, { ...bundled, onShare });
    return { ...foldUnits(approach, units), neverRan };
  }
  const results = await runStoredJob<UnitOfCheck, UnitResult, CheckResults>(
    {
      ...work,
      task: checkTask,
      // The approach has the names of the algorithm and the channel, in place of their paths.
      parameters: [approach, { ...job, algorithm: undefined, channel: undefined }],
      files,
      fold: (units, stamp) => compactCheck({ ...stamp, approach, options: job, units }),
      kind: 'check',
      format: formatCheck,
      parse: parseCheck,
    },
    { ...bundled, inline, onShare },
  );
  return resultOfCheck(results);
}

export async function writeCounterexample(
  path: string,
  { algorithm, channel }: CheckJob,
  { settings, steps, end }: Pick<Counterexample, 'settings' | 'steps' | 'end'>,
  options: ThreadOptions & { readonly overwrite?: boolean } = {},
): Promise<void> {
  const scenario = { ...settings, algorithm, channel };
  if (steps)
    await writeOutput({ kind: 'trace', path, overwrite: options.overwrite }, formatTrace({ scenario, steps, end }));
  else await runScenario(scenario, { ...options, force: true, trace: path, anySize: false });
}
