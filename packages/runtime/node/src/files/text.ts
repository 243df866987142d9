import { closeSync, openSync, readSync } from 'node:fs';

// Above the largest sweep, and below the longest string that Node can hold.
export const MAX_TEXT_BYTES = 400 * 2 ** 20;

/** UTF-8, or UTF-16 with a byte-order mark, which is how Windows PowerShell saves text. */
export function decodeText(bytes: Uint8Array): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex');
  return new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8').decode(bytes);
}

/** The first bytes of a file, or none if there is no such file. */
export function readStart(path: string, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  let file;
  try {
    file = openSync(path, 'r');
    return bytes.subarray(0, readSync(file, bytes));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return Buffer.alloc(0);
    throw error;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
