import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { formatBlocks, type Blocks, type Report } from '@ringleader/reports';
import { EXIT } from '../exit-codes.js';

const colour = isatty(process.stdout.fd) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

function writeWhole(chunk: Buffer, _: unknown, done: (error?: Error) => void): void {
  try {
    writeFileSync(process.stdout.fd, chunk);
  } catch (error) {
    done(error as Error);
    return;
  }
  done();
}

export const printsToFile = fstatSync(process.stdout.fd).isFile();

/** To a file, Node's own stream makes one write, and does not notice if a full disk takes only part of it. */
export const standardOutput: Writable = printsToFile ? new Writable({ write: writeWhole }) : process.stdout;

let report = standardOutput;

/** From now on, because standard output is taken by a file. */
export function printToStandardError(): void {
  report = process.stderr;
}

export function printText(text: string): void {
  report.write(`${text}\n`);
}

export function print(...blocks: readonly Blocks[]): void {
  printText(formatBlocks(blocks, { colour }));
}

export function printJson(value: unknown): void {
  printText(JSON.stringify(value));
}

/** Also sets the exit code. */
export function printReport({ verdict, blocks, data }: Report, { json }: { readonly json?: boolean }): void {
  if (verdict) process.exitCode = EXIT[verdict];
  if (json) printJson(data);
  else print(blocks);
}
