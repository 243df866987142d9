import { InputError } from '@ringleader/core';
import { requireCompleteSet, type ResultText } from '../shards/complete-set.js';
import { WHOLE } from '../shards/shard.js';
import { parseSweep, type SweepResults } from './csv.js';
import { foldSweep } from './rows.js';

function parseUnedited(file: ResultText): SweepResults | undefined {
  let edited: number | undefined;
  const results = parseSweep(file, (line) => (edited ??= line));
  if (edited === undefined) return results;
  throw new InputError(
    `${file.name} is damaged or has been edited: line ${edited} does not match its digest; ` +
      'run it again or, to use the values as they are, remove the column "rowDigest"',
  );
}

/** Joins the CSV files of a sweep's shards, in any order, into exactly what the unsharded sweep gives. */
export function mergeSweeps(files: readonly ResultText[]): SweepResults {
  const read = files.map((file) => ({ name: file.name, results: parseUnedited(file) }));
  const shards = read.flatMap(({ name, results }) => (results ? [{ name, ...results }] : []));
  const headerOnly = read.find(({ results }) => !results);
  const first = shards.at(0);
  // Only a sweep with more shards than runs has shards with nothing in them.
  if (headerOnly && (!first || first.shard.count <= first.runs)) {
    throw new InputError(`${headerOnly.name} is unfinished or from another sweep: it has a header and no runs`);
  }
  if (!first) throw new InputError('there is nothing to merge');
  requireCompleteSet(shards, first.runs);

  const owners = new Map<number, string>();
  for (const { name, rows, runs } of shards) {
    if (runs !== first.runs) throw new InputError(`${name} and ${first.name} disagree on the number of runs`);
    for (const { run } of rows) {
      const owner = owners.get(run);
      if (owner !== undefined) throw new InputError(`run ${run} is repeated: in ${owner} and ${name}`);
      owners.set(run, name);
    }
  }
  return {
    fingerprint: first.fingerprint,
    shard: WHOLE,
    runs: first.runs,
    ...(first.parameters && { parameters: first.parameters }),
    rows: foldSweep(shards.map(({ rows }) => rows)),
  };
}
