import { statSync } from 'node:fs';
import { InputError } from '@ringleader/core';
import { checkOutputs, filesUsedBy, isStandardOutput, isStream } from '@ringleader/node/outputs';
import { printToStandardError } from '../printing/output.js';

interface Inputs {
  /** The names or paths of algorithms, schedulers and channels. What they import is an input too. */
  readonly code?: readonly (string | undefined)[];
  readonly data?: readonly (string | undefined)[];
}

/** Refuses outputs as `checkOutputs` does. One that goes to standard output has that to itself. */
export async function prepareOutputs(
  wanted: Parameters<typeof checkOutputs>[0],
  { code = [], data = [] }: Inputs,
  { json, overwrite }: { json?: boolean; overwrite?: boolean },
): Promise<void> {
  const outputs = wanted.map((output) => ({ ...output, overwrite }));
  const paths = outputs.flatMap(({ path }) => path ?? []);
  // Finding the imports takes a build, so it is done only if a file that is not ours could be replaced.
  const sizes = paths.flatMap((path) =>
    isStream(path) ? [] : (statSync(path, { throwIfNoEntry: false })?.size ?? []),
  );
  const imported = sizes.some((size) => size === 0 || overwrite) ? await filesUsedBy(code) : [];
  checkOutputs(outputs, [...code, ...imported, ...data]);
  const piped = paths.filter(isStandardOutput).length;
  if (piped + Number(json === true) > 1) {
    throw new InputError(
      `standard output can take only one output${json ? ', and --json is one' : ''}; give the name of a file`,
    );
  }
  if (piped > 0) printToStandardError();
}
