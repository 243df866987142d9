import { closeSync, constants, openSync, writeSync } from 'node:fs';
import { InputError } from '@ringleader/core';
import { escapeControls } from '@ringleader/text';
import { destinationOf, identityOf } from './destination.js';
import { Draft, tryDraft } from './drafts.js';
import { writing } from './errors.js';
import { KINDS, sealed } from './kinds.js';
import { refuseMisnamed, refuseToReplace, type Output } from './replacing.js';

/** An output that is being written. It is plain data, so that another thread can do the writing. */
export interface OpenOutput {
  readonly path: string;
  readonly descriptor: number;
}

/** Whether a path is a device, a pipe or an open descriptor, which are written to and never replaced. */
export const isStream = (path: string): boolean => destinationOf(path).type !== 'file';

export function isStandardOutput(path: string): boolean {
  const destination = destinationOf(path);
  return destination.type === 'descriptor' && destination.descriptor === 1;
}

/**
 * Refuses, before any work is done, an output that cannot be written, that is misnamed, that would replace somebody's
 * work, or that is also another output or one of the `inputs`, where `-` is standard input.
 */
export function checkOutputs(
  outputs: readonly (Omit<Output, 'path'> & { readonly path?: string })[],
  inputs: readonly (string | undefined)[] = [],
): void {
  const read = inputs.map((input) => (input === undefined ? undefined : identityOf(input === '-' ? 0 : input)));
  const written = new Map<string | undefined, string>([
    [identityOf(2), 'standard error'],
    [identityOf(1), 'standard output'],
  ]);
  for (const { path, ...rest } of outputs) {
    if (path === undefined) continue;
    const [name, destination, identity] = [escapeControls(path), destinationOf(path), identityOf(path)];
    if (identity !== undefined && read.includes(identity)) {
      throw new InputError(`${name} is an input of this command; choose another file to write`);
    }
    if (destination.type === 'descriptor') writeText({ path, descriptor: destination.descriptor }, '');
    if (destination.type !== 'file') continue;
    const [output, { title }] = [{ ...rest, path }, KINDS[rest.kind]];
    refuseMisnamed(output);
    const rival = written.get(identity ?? destination.file);
    if (rival !== undefined) throw new InputError(`${rival} and ${title} would go to the same file, ${name}`);
    written.set(identity ?? destination.file, title);
    writing(path, () => {
      refuseToReplace(output, destination.file);
      tryDraft(destination.file);
    });
  }
}

/** Writes all of the text or throws, unless it goes to a pipe whose reader has had enough. */
export function writeText({ path, descriptor }: OpenOutput, text: string): void {
  writing(path, () => {
    let rest = Buffer.from(text);
    do {
      try {
        rest = rest.subarray(writeSync(descriptor, rest));
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code === 'EPIPE') return;
        if (code !== 'EAGAIN') throw error;
        // The pipe is full, and does not block.
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      }
    } while (rest.length > 0);
  });
}

/**
 * Has `fill` write and seal an output. A file appears whole or not at all, and replaces only what `refuseToReplace`
 * allows. `isWanted` may add conditions of its own, and is asked just before the file is put in place.
 */
export async function fillOutput<Result>(
  output: Output,
  fill: (open: OpenOutput) => Result | Promise<Result>,
  isWanted: () => boolean = () => true,
): Promise<Result> {
  const { path } = output;
  const destination = destinationOf(path);
  if (destination.type === 'descriptor') return fill({ path, descriptor: destination.descriptor });
  if (destination.type === 'device') {
    const descriptor = writing(path, () => openSync(path, constants.O_WRONLY));
    try {
      return await fill({ path, descriptor });
    } finally {
      writing(path, () => closeSync(descriptor));
    }
  }
  refuseMisnamed(output);
  writing(path, () => refuseToReplace(output, destination.file));
  const draft = writing(path, () => new Draft(destination.file));
  try {
    const result = await fill({ path, descriptor: draft.descriptor });
    writing(path, () =>
      draft.commit(() => {
        // Something else may have been put there in the meantime.
        refuseToReplace(output, destination.file);
        return isWanted();
      }),
    );
    return result;
  } finally {
    writing(path, () => draft.close());
  }
}

/** The same, for a text that is at hand, which is given its digest here. */
export function writeOutput(output: Output, text: string, isWanted?: () => boolean): Promise<void> {
  return fillOutput(output, (open) => writeText(open, sealed(output.kind, text)), isWanted);
}
