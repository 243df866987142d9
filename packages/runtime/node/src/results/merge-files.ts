import { statSync } from 'node:fs';
import { InputError } from '@ringleader/core';
import {
  formatCheck,
  formatSweep,
  looksLikeCheck,
  mergeChecks,
  mergeSweeps,
  type CheckResults,
  type SweepResults,
} from '@ringleader/experiments';
import { escapeControls, mention } from '@ringleader/text';
import { writeOutput } from '../files/outputs.js';
import { readResultFile } from './read.js';

export type Merged = { readonly sweep: SweepResults } | { readonly check: CheckResults };

/** Joins the result files of a sweep's or a check's shards. One whole result is a complete set too. */
export function mergeFiles(paths: readonly string[]): Merged {
  const files = paths.map(readResultFile);
  const check = files.find(looksLikeCheck);
  const sweep = files.find((file) => /^"?run"?,/i.test(file.text));
  if (check && sweep) throw new InputError(`${check.name} does not match ${sweep.name}, which is from a sweep`);
  return check ? { check: mergeChecks(files) } : { sweep: mergeSweeps(files) };
}

/** Writes the file that the unsharded command would have. Other results at `out` go only with `restart` or `overwrite`. */
export async function writeMerged(merged: Merged, out: string, restart = false, overwrite = false): Promise<void> {
  const text = 'check' in merged ? formatCheck(merged.check) : formatSweep(merged.sweep);
  await writeOutput({ kind: 'check' in merged ? 'check' : 'sweep', path: out, overwrite }, text, () => {
    if (restart || overwrite || !statSync(out, { throwIfNoEntry: false })?.size || readResultFile(out).text === text)
      return true;
    throw new InputError(
      `${escapeControls(out)} holds other results; choose another ${mention('out')}, or give ${mention('restart')} to replace them`,
    );
  });
}
