import { existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { InputError } from '@ringleader/core';
import { showShard, type ResultText, type Stamp } from '@ringleader/experiments';
import { escapeControls, mention } from '@ringleader/text';
import { writing } from '../files/errors.js';
import { isUntouched, type OutputKind } from '../files/kinds.js';
import { checkOutputs, isStream, writeOutput } from '../files/outputs.js';
import type { Output } from '../files/replacing.js';
import { Journal, journalPathOf } from './journal.js';
import { readResultFile } from './read.js';

export interface ResultFormat<Results extends Stamp> {
  readonly kind: OutputKind;
  readonly format: (results: Results) => string;
  /** Gives nothing for a file that holds no result, and throws an `InputError` for one that it cannot read. */
  readonly parse: (file: ResultText) => Results | undefined;
}

const REMEDY = `choose another ${mention('out')}, or give ${mention('restart')} to discard it`;

/** What a job with this `out` writes: its results and, unless they go to a device or a pipe, its journal. */
export function resultOutputs(kind: OutputKind, out: string | undefined): Output[] {
  if (out === undefined) return [];
  const results = { kind, path: out };
  return isStream(out) ? [results] : [results, { kind: 'journal', path: journalPathOf(out) }];
}

/** The file at `out`, and the journal beside it. Another job's journal goes only by `discard`. */
export class ResultFile<Results extends Stamp> {
  private readonly journal: Journal;

  constructor(
    private readonly path: string,
    private readonly stamp: Stamp,
    private readonly form: ResultFormat<Results>,
    inputs: readonly string[],
    private readonly overwrite = false,
  ) {
    this.journal = new Journal(journalPathOf(path), stamp);
    checkOutputs(
      resultOutputs(form.kind, path).map((output) => ({ ...output, overwrite })),
      inputs,
    );
    if (isStream(this.journal.path)) {
      throw new InputError(`cannot write ${escapeControls(this.journal.path)}: a journal must be a file`);
    }
  }

  discard(): void {
    writing(this.path, () => {
      rmSync(this.journal.path, { force: true });
      if (existsSync(this.path)) rmSync(realpathSync(this.path), { force: true });
    });
  }

  /** This job's results, if the file holds them already. */
  finished(): Results | undefined {
    if (!statSync(this.path, { throwIfNoEntry: false })?.size) return undefined;
    if (this.overwrite && !isUntouched(this.form.kind, this.path)) return undefined;
    let found;
    try {
      found = this.form.parse(readResultFile(this.path));
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${error.message}; ${REMEDY}`) : error;
    }
    if (!found) return undefined;
    const other = this.describeIfOther(found);
    if (other !== undefined) {
      if (this.overwrite) return undefined;
      throw this.refusal(this.path, `holds ${other}`);
    }
    writing(this.journal.path, () => this.journal.remove());
    return found;
  }

  /** Opens the journal, and returns the results of the units that it holds, by position. */
  begin(): Map<number, unknown> {
    return writing(this.journal.path, () => {
      if (this.journal.claim()) return this.journal.read();
      throw this.refusal(this.journal.path, 'holds unfinished work for other parameters, other code or another shard');
    });
  }

  save(position: number, result: unknown): void {
    writing(this.journal.path, () => this.journal.add(position, result));
  }

  async finish(results: Results): Promise<void> {
    await writeOutput(
      { kind: this.form.kind, path: this.path, overwrite: this.overwrite },
      this.form.format(results),
      () => {
        // Another command may have been at work here since this one began.
        const stillOurs = this.journal.isOurs;
        if (this.finished()) return false;
        if (stillOurs || !existsSync(this.journal.path)) return true;
        throw new InputError(
          `another command has taken over ${escapeControls(this.path)}, so this one has not written it`,
        );
      },
    );
    writing(this.journal.path, () => this.journal.remove());
  }

  close(): void {
    writing(this.journal.path, () => this.journal.close());
  }

  private describeIfOther({ fingerprint, shard }: Stamp): string | undefined {
    if (fingerprint !== this.stamp.fingerprint) return 'the results of other parameters or other code';
    if (showShard(shard) === showShard(this.stamp.shard)) return undefined;
    return `${shard.count > 1 ? `shard ${showShard(shard)}` : 'the whole'} of this job`;
  }

  private refusal(path: string, reason: string): InputError {
    return new InputError(`${escapeControls(path)} ${reason}; ${REMEDY}`);
  }
}
