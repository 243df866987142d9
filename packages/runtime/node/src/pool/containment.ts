import { ChildProcess } from 'node:child_process';
import { writeSync } from 'node:fs';

/** A worker's own streams pass through its event loop, and so would lose all that is printed before a hang. */
export function writeWhole(descriptor: number, chunk: string | Uint8Array): boolean {
  for (let rest = Buffer.from(chunk); rest.length > 0;) {
    try {
      rest = rest.subarray(writeSync(descriptor, rest));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') break;
    }
  }
  return true;
}

/** The standard output of a supervised process is not the command's, so what goes there spoils no result. */
const print = (chunk: string | Uint8Array): boolean => writeWhole(1, chunk);

/** A program that is started `detached` would leave the group of processes, and so outlive the command. */
function keepProgramsInGroup(): void {
  const starter = ChildProcess.prototype as unknown as { spawn: (options: object) => unknown };
  const { spawn } = starter;
  starter.spawn = function (options) {
    return spawn.call(this, { ...options, detached: false });
  };
}

/** Keeps a user's code in this worker from spoiling the results or ending the job. It is not a sandbox. */
export function containUserCode(): void {
  process.stdout.write = process.stderr.write = print;
  keepProgramsInGroup();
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
    return print(chunk);
  };
  for (const method of PRINTING) {
    const original = console[method].bind(console) as (...values: unknown[]) => void;
    console[method] = (...values: unknown[]) => {
      if (left > 0) original(...values);
    };
  }
}
