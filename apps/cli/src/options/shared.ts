import { DEFAULT_LIMITS, type Limits } from '@ringleader/node';
import { Option, type Command } from 'commander';
import { positiveNumber, wholeNumber } from './values.js';

export const jsonOption = (): Option => new Option('--json', 'print one JSON value and nothing else');

export const overwriteOption = (): Option =>
  new Option('--overwrite', 'replace an output file even if it was changed, or is not from ringleader');

export const jobsOption = (): Option =>
  new Option('--jobs <number>', 'threads (default: one for each core)').argParser(wholeNumber(1, 1024));

export interface LimitOptions {
  readonly maxStepSeconds?: number;
  readonly maxMemory?: number;
}

export function addLimitOptions(command: Command): Command {
  return command
    .optionsGroup('Limits on your own files:')
    .option(
      '--max-step-seconds <seconds>',
      `for one call of your code (default: ${DEFAULT_LIMITS.maxStepSeconds})`,
      positiveNumber,
    )
    .option('--max-memory <MB>', `for each thread (default: ${DEFAULT_LIMITS.maxMemoryMb})`, wholeNumber(32))
    .optionsGroup('Options:');
}

export function limitsOf({ maxStepSeconds, maxMemory }: LimitOptions): Limits {
  return { maxStepSeconds, maxMemoryMb: maxMemory };
}
