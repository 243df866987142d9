import { writeSync } from 'node:fs';

/** A worker's own streams pass through its event loop, and so would lose all that is printed before a hang. */
function writeToStandardError(chunk: string | Uint8Array): boolean {
  for (let rest = Buffer.from(chunk); rest.length > 0;) {
    try {
      rest = rest.subarray(writeSync(2, rest));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') break;
    }
  }
  return true;
}

/** Keeps a user's code in this worker from spoiling the results or ending the job. It is not a sandbox. */
export function containUserCode(): void {
  process.stdout.write = process.stderr.write = writeToStandardError;
  process.exit = () => {
    throw new Error('process.exit is not allowed here; a process stops with io.halt()');
  };
}

const PRINTING = ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir', 'trace'] as const;

/** Drops what is printed after so many bytes. It is not even formatted, which takes ten times as long as a step. */
export function limitPrinting(bytes: number): void {
  let left = bytes;
  process.stdout.write = process.stderr.write = (chunk: string | Uint8Array) => {
    if (left <= 0) return true;
    left -= Buffer.byteLength(chunk);
    return writeToStandardError(chunk);
  };
  for (const method of PRINTING) {
    const print = console[method].bind(console) as (...values: unknown[]) => void;
    console[method] = (...values: unknown[]) => {
      if (left > 0) print(...values);
    };
  }
}
