import { createReadStream, statSync } from 'node:fs';
import { InputError } from '@ringleader/core';
import type { Ring } from '@ringleader/ring';
import { decodeRing, MAX_FILE_BYTES, type ReadOptions } from '@ringleader/ring-files';
import { escapeControls } from '@ringleader/text';
import { fileError } from './errors.js';

const tooLarge = (): InputError => new InputError('the file is over the limit of 64 MiB');

async function readBytes(path: string): Promise<Uint8Array> {
  if (path !== '-' && statSync(path).size > MAX_FILE_BYTES) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_FILE_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** `-` is standard input. */
export async function readRingFile(path: string, options?: ReadOptions): Promise<Ring> {
  const source = path === '-' ? 'standard input' : escapeControls(path);
  try {
    return decodeRing(await readBytes(path), options);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${source}: ${error.message}`)
      : fileError(error, 'read', source);
  }
}
