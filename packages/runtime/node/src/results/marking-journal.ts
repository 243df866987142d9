import { rmSync } from 'node:fs';
import { InputError } from '@ringleader/core';
import { WHOLE } from '@ringleader/experiments';
import { escapeControls, mention } from '@ringleader/text';
import { writing } from '../files/errors.js';
import { checkOutputs, isStream } from '../files/outputs.js';
import { Journal, journalPathOf } from './journal.js';
import type { StoredJobOptions } from './stored-job.js';

/** Gives the result that was saved under a fingerprint, or else does the work and saves that. */
export type Remember = <Result>(fingerprint: string, work: () => Promise<Result>) => Promise<Result>;

/**
 * Keeps a journal beside `out` until `job` has ended well. Other jobs stand or fall as a whole, but a class changes a
 * student at a time. So every marking has the same header, and each line has a fingerprint of its own.
 */
export async function withMarkingJournal<Result>(
  { out, restart, onResume }: StoredJobOptions,
  job: (remember: Remember) => Promise<Result>,
): Promise<Result> {
  if (out === undefined && restart) throw new InputError(`${mention('restart')} needs ${mention({ out: 'FILE' })}`);
  if (out === undefined || isStream(out)) return job((_, work) => work());
  const path = journalPathOf(out);
  const journal = new Journal<string>(path, { fingerprint: 'marking', shard: WHOLE });
  checkOutputs([{ kind: 'journal', path }]);
  try {
    const saved = writing(path, () => {
      if (restart) rmSync(path, { force: true });
      if (journal.claim()) return journal.read();
      throw new InputError(
        `${escapeControls(path)} holds unfinished work of another job; choose another ${mention('out')}, or give ${mention('restart')} to discard it`,
      );
    });
    if (saved.size > 0) onResume?.(saved.size);
    const result = await job(async <Each>(fingerprint: string, work: () => Promise<Each>) => {
      if (saved.has(fingerprint)) return saved.get(fingerprint) as Each;
      const fresh = await work();
      writing(path, () => journal.add(fingerprint, fresh));
      return fresh;
    });
    writing(path, () => journal.remove());
    return result;
  } finally {
    writing(path, () => journal.close());
  }
}
