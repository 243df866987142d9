import { InputError } from '@ringleader/core';
import { parseShard, type Shard } from '@ringleader/experiments';
import type { StoredJobOptions } from '@ringleader/node/jobs';
import { counted, escapeControls } from '@ringleader/text';
import { InvalidArgumentError, type Command } from 'commander';
import { overwriteOption } from './shared.js';

export interface ResultOptions {
  readonly out?: string;
  readonly shard?: Shard;
  readonly restart?: boolean;
  readonly overwrite?: boolean;
}

function shard(text: string): Shard {
  try {
    return parseShard(text);
  } catch (error) {
    throw error instanceof InputError
      ? new InvalidArgumentError(`${error.message.replace(/^./, (c) => c.toUpperCase())}.`)
      : error;
  }
}

export function addResultOptions(command: Command, out: string): Command {
  return command
    .optionsGroup('Results (with --out, a job that is stopped goes on when it is typed again):')
    .option('--out <file>', out)
    .option('--shard <I/N>', 'do only part I of N, for merge to join', shard)
    .option('--restart', 'discard the results at --out, and start again')
    .addOption(overwriteOption())
    .optionsGroup('Options:');
}

export function storageOf({ out, shard, restart, overwrite }: ResultOptions): StoredJobOptions {
  const name = escapeControls(out ?? '');
  const onResume = (done: number | 'all'): void =>
    console.error(
      done === 'all'
        ? `${name} already holds this work, so nothing is run; --restart runs it again`
        : `resuming ${name}, after ${counted(done, 'unit')} of work`,
    );
  return { out, shard, restart, overwrite, onResume };
}
