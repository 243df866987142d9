import { readSync, writeSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import { NoVerdict } from '@ringleader/core';
import { escapeControls, truncate } from '@ringleader/text';
import { BlockingPort } from '../pool/blocking-port.js';
import type { ThreadData } from '../pool/protocol.js';
import type { Ended, KeeperRequest, Started } from './keeper.js';
import type { Command, Descriptors } from './pipes.js';

const MB = 2 ** 20;
/** Room for a state that holds a few lists as long as the largest ring. */
const LONGEST_ANSWER_MB = 64;
const LONGEST_QUOTE = 200;
const NEWLINE = 10;

function askKeeper(request: KeeperRequest): unknown {
  const { keeperPort, messageCount } = workerData as Required<ThreadData>;
  const keeper = new BlockingPort<KeeperRequest>(keeperPort, messageCount);
  keeper.send(request);
  return keeper.take();
}

/** One running process of a program, which answers each line with a line. Its thread must be a supervised one. */
export class Connection {
  /** Once it is not, it cannot be used. */
  isOpen = true;
  private buffer = Buffer.allocUnsafe(MB / 16);
  private answer = '';

  private constructor(
    private readonly name: string,
    private readonly descriptors: Descriptors,
  ) {}

  /** Gives the system's code for the error if it cannot be started. The log of a quiet one is shown only if it fails. */
  static open(name: string, command: Command, isQuiet: boolean): Connection | string {
    const started = askKeeper({ start: command, isQuiet }) as Started;
    return 'failed' in started ? started.failed : new Connection(name, started);
  }

  exchange(call: object): unknown {
    this.write(`${JSON.stringify(call)}\n`);
    this.answer = this.readLine();
    try {
      return JSON.parse(this.answer);
    } catch {
      throw this.breach('it is not JSON; a log goes to standard error');
    }
  }

  /** Ends the program, whose last answer has that flaw. */
  breach(flaw: string): NoVerdict {
    const quote = truncate(this.answer, LONGEST_QUOTE);
    return this.fail(`wrote what is not the protocol, ${quote.trim() ? `\`${quote}\`` : 'an empty line'}: ${flaw}`);
  }

  close(waits = false): Ended {
    this.isOpen = false;
    return askKeeper({ end: this.descriptors.reading, waits }) as Ended;
  }

  private fail(deed: string, { log } = this.close()): NoVerdict {
    return new NoVerdict(escapeControls(`${this.name} ${deed}`) + log);
  }

  private write(line: string): void {
    try {
      for (let rest = Buffer.from(line); rest.length > 0;)
        rest = rest.subarray(writeSync(this.descriptors.writing, rest));
    } catch {
      // It has gone, and reading will show what it said last.
    }
  }

  private readLine(): string {
    for (let length = 0; ;) {
      if (length >= LONGEST_ANSWER_MB * MB)
        throw this.fail(`flooded its output, with a line of over ${LONGEST_ANSWER_MB} MB`);
      if (length === this.buffer.length) this.buffer = Buffer.concat([this.buffer], 2 * length);
      const read = readSync(this.descriptors.reading, this.buffer, length, this.buffer.length - length, null);
      if (read === 0) throw this.lost();
      const end = this.buffer.subarray(0, length + read).indexOf(NEWLINE, length);
      length += read;
      if (end < 0) continue;
      const line = this.buffer.toString('utf8', 0, end);
      if (end === length - 1 || !line.startsWith('{')) return line;
      const more = truncate(this.buffer.toString('utf8', end + 1, length).split('\n')[0], LONGEST_QUOTE);
      throw this.fail(`flooded its output, with more than one line for a call, of which the second is \`${more}\``);
    }
  }

  private lost(): NoVerdict {
    const ended = this.close(true);
    return this.fail(
      ended.how ? `exited (${ended.how}) before it had answered` : 'closed its output before it had answered',
      ended,
    );
  }
}
