import { createReadStream, statSync, type ReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { InputError } from '@ringleader/core';
import { escapeControls } from '@ringleader/text';
import type { OpenTrace } from '@ringleader/traces';
import { fileError } from './errors.js';

async function* linesOf(path: string, onShare?: (share: number) => void): AsyncGenerator<string> {
  let input: ReadStream | undefined;
  try {
    const source = path === '-' ? undefined : statSync(path);
    // Its last line is needed before its first step, so replaying and drawing read it twice.
    if (!source?.isFile() && !source?.isDirectory()) {
      throw new InputError(`a trace is read twice, so it must be a file, and ${escapeControls(path)} is a stream`);
    }
    input = createReadStream(path);
    const lines = createInterface({ input, crlfDelay: Infinity });
    input.on('data', () => onShare?.((input?.bytesRead ?? 0) / source.size));
    yield* lines;
  } catch (error) {
    throw fileError(error, 'read', path);
  } finally {
    input?.destroy();
  }
}

/** `onShare` hears how much of the file has been read, from 0 to 1. */
export async function openTraceFile(path: string, onShare?: (share: number) => void): Promise<OpenTrace> {
  const { openTrace } = await import('@ringleader/traces');
  return openTrace(linesOf(path, onShare));
}
