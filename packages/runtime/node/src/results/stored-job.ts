import { InputError } from '@ringleader/core';
import { WHOLE, type Shard, type Stamp } from '@ringleader/experiments';
import type { Input } from '@ringleader/loader';
import { mention } from '@ringleader/text';
import { isStream, writeOutput } from '../files/outputs.js';
import { completeUnits, type UnitOptions, type Work, type WorkOptions } from '../pool/units.js';
import { fingerprintOfJob } from './fingerprint.js';
import { ResultFile, type ResultFormat } from './result-file.js';

/** One shard's work, and how its results are stored. */
export interface StoredJob<Unit, Done, Results extends Stamp> extends Work<Unit, Done>, ResultFormat<Results> {
  /** All that decides the results, apart from code. It is the same for every shard, and holds no path. */
  readonly parameters: unknown;
  /** The users' files that it loads, with what they import. */
  readonly files: readonly Input[];
  readonly fold: (results: Done[], stamp: Stamp) => Results;
}

export interface StoredJobOptions extends WorkOptions {
  /** Where the results go. A job that is stopped goes on from where it was when it is given the same path again. */
  readonly out?: string;
  /** Discards the results, finished or not, that are at `out`. Any other file there, or a changed one, is still refused. */
  readonly restart?: boolean;
  /** Replaces whatever is at `out`, once the job is done, unless it is this job's own result. */
  readonly overwrite?: boolean;
  readonly shard?: Shard;
  /** Called before any work, if some or all of it was found done. */
  readonly onResume?: (unitsDone: number | 'all') => void;
}

export async function runStoredJob<Unit, Done, Results extends Stamp>(
  job: StoredJob<Unit, Done, Results>,
  options: StoredJobOptions & UnitOptions,
): Promise<Results> {
  const { out, restart, shard = WHOLE, onResume } = options;
  if (out === undefined && restart) throw new InputError(`${mention('restart')} needs ${mention({ out: 'FILE' })}`);
  const stamp = { fingerprint: fingerprintOfJob(job.files, [job.task.name, job.parameters]), shard };
  if (out === undefined || isStream(out)) {
    const results = job.fold(await completeUnits(job, options), stamp);
    if (out !== undefined) await writeOutput({ kind: job.kind, path: out }, job.format(results));
    return results;
  }

  const file = new ResultFile(
    out,
    stamp,
    job,
    job.files.map(({ path }) => path),
    options.overwrite,
  );
  if (restart) file.discard();
  const finished = file.finished();
  if (finished) {
    onResume?.('all');
    return finished;
  }
  try {
    const done = file.begin() as Map<number, Done>;
    if (done.size > 0) onResume?.(done.size);
    const outputs = await completeUnits(job, options, done, (position, result) => file.save(position, result));
    const results = job.fold(outputs, stamp);
    await file.finish(results);
    return results;
  } finally {
    file.close();
  }
}
