import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InputError } from '@ringleader/core';
import { describeSystemError } from './system-error.js';

export const SECRET_VARIABLE = 'RINGLEADER_SECRET';
/** Far above any key, and it ends the reading of a file such as /dev/urandom. */
const MAX_SECRET_BYTES = 4096;

/** Binary bytes are kept as they are. Text counts as itself however it was saved, as it would in the environment. */
function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return bytes.toString('hex');
  }
}

/** The secret in that file or, with no file, in `RINGLEADER_SECRET` if that is set. */
export async function readSecret(file?: string): Promise<string | undefined> {
  if (file === undefined) return process.env[SECRET_VARIABLE];
  // The path is not shown, in case the secret itself was typed there.
  const bytes = await buffer(createReadStream(file, { end: MAX_SECRET_BYTES })).catch((error: unknown) => {
    throw new InputError(`cannot read the secret's file: ${describeSystemError(error as Error)}`);
  });
  if (bytes.length > MAX_SECRET_BYTES) throw new InputError("the secret's file is over the limit of 4 KiB");
  return decode(bytes);
}
