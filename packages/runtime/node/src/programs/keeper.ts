// The thread that takes steps talks to a program directly, and blocks while it waits. All that needs an event loop is
// done for it by the supervisor's thread, here: starting the program, passing on its log, and seeing how it ended.
import { once } from 'node:events';
import { closeSync } from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { escapeControls, truncate } from '@ringleader/text';
import { writeWhole } from '../pool/containment.js';
import { startPiped, type Command, type Descriptors, type Piped } from './pipes.js';
import { gaugeOf } from './size.js';

/** A program is known by the descriptor that its answers are read from. */
export type KeeperRequest =
  { readonly start: Command; readonly isQuiet: boolean } | { readonly end: number; readonly waits: boolean };

export type Started = Descriptors | { readonly failed: string };

export interface Ended {
  /** Such as `exit code 1`, if it ended by itself. */
  readonly how?: string;
  /** To end a message with. */
  readonly log: string;
}

const LOG = { lines: 5, longestLine: 200, charactersKept: 4000 };
/** In milliseconds, for a program that has closed its output to exit. */
const PATIENCE = 1000;

class KeptProgram {
  readonly size: () => number;
  tail = '';
  lastWrote = 0;
  private readonly closed: Promise<unknown>;

  constructor(
    private readonly piped: Piped,
    isQuiet: boolean,
  ) {
    const { child } = piped;
    this.size = gaugeOf(child.pid as number);
    this.closed = once(child, 'close').catch(() => undefined);
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.tail = (this.tail + text).slice(-LOG.charactersKept);
      this.lastWrote = performance.now();
      if (!isQuiet) writeWhole(1, text);
    });
  }

  async end(waits: boolean): Promise<Ended> {
    const { child, reading, writing } = this.piped;
    await (waits ? Promise.race([this.closed, setTimeout(PATIENCE)]) : readLogs());
    const how = child.signalCode ?? (child.exitCode === null ? undefined : `exit code ${child.exitCode}`);
    child.kill('SIGKILL');
    for (const descriptor of new Set([reading, writing])) closeSync(descriptor);
    return { how, log: quoteLog(this.tail) };
  }
}

function quoteLog(tail: string): string {
  const lines = tail.split(/\r?\n/).filter((line) => line.trim() !== '');
  const quoted = lines.slice(-LOG.lines).map((line) => `"${escapeControls(truncate(line.trim(), LOG.longestLine))}"`);
  return quoted.length === 0 ? '' : `. Its log ends: ${quoted.join(', ')}`;
}

/** A whole turn of the event loop, in which what has been written so far is read. */
async function readLogs(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** The programs of one supervised process. They are in its group, and so end with it. */
export class Keeper {
  private readonly programs = new Map<number, KeptProgram>();

  /** The bytes that each takes. */
  get sizes(): number[] {
    return [...this.programs.values()].map(({ size }) => size());
  }

  /** To end the message about a call that has not returned. */
  get lastWords(): string {
    const latest = [...this.programs.values()].sort((a, b) => b.lastWrote - a.lastWrote).at(0);
    return quoteLog(latest?.tail ?? '');
  }

  /** A result may be the last thing that this process is left to say. */
  async passOnLogs(): Promise<void> {
    if (this.programs.size > 0) await readLogs();
  }

  async serve(request: KeeperRequest): Promise<Started | Ended> {
    if ('end' in request) {
      const program = this.programs.get(request.end) as KeptProgram;
      this.programs.delete(request.end);
      return program.end(request.waits);
    }
    try {
      const piped = await startPiped(request.start);
      this.programs.set(piped.reading, new KeptProgram(piped, request.isQuiet));
      return { reading: piped.reading, writing: piped.writing };
    } catch (error) {
      const { code, syscall, message } = error as NodeJS.ErrnoException;
      return { failed: code && syscall?.startsWith(`spawn ${request.start.file}`) ? code : message };
    }
  }
}
