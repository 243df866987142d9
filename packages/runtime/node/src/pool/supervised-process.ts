// A user's code runs in a process of its own, because a thread cannot always be stopped: inside one call such as
// `new Array(1e9).fill(0)`, V8 heeds no request to end, and aborts the whole process once the heap is full.
//
//   this process ── supervisor.ts, which looks at the limits ── the thread with the user's code ── programs that it starts
//                   └───────────────────────────── one group of processes ──────────────────────────────────────────┘
//
// The group is killed as one: from here when the work is over or the supervisor has died, and by the supervisor when
// this process has died, however that came about. So whatever the thread starts needs no tidying of its own.
import { fork, type ChildProcess } from 'node:child_process';
import { NoVerdict } from '@ringleader/core';
import type { Progress } from '@ringleader/metrics';
import { describeLimit } from '@ringleader/supervisor';
import { escapeControls } from '@ringleader/text';
import { pythonCommand } from '../programs/python.js';
import { writeWhole } from './containment.js';
import { HAS_GROUPS, killGroup } from './process-group.js';
import { errorOf, type Equipment, type News, type Start } from './protocol.js';
import { Runner } from './runner.js';

/** In milliseconds. A program that has left the group may hold the pipes open. */
const PATIENCE_WITH_PIPES = 2000;
/** It follows standard input, output and error, and the channel for messages. */
const SHARED_DESCRIPTOR = 4;
/** How V8 begins its last words, when a heap is full or an array is longer than any can be. */
const OUT_OF_MEMORY = /\n*<--- Last few GCs --->|FATAL ERROR: .* out of memory|\n*(#\n)?# Fatal (error in|JavaScript)/;

export interface ProcessOptions extends Omit<Equipment, 'bundles'> {
  /** The users' files, bundled or by their paths from `cwd`. In the first case, messages name them. */
  readonly files: Start['files'];
  readonly cwd?: string;
  /** Takes what the code prints, which otherwise goes to standard error. */
  readonly onPrinted?: (text: string) => void;
}

/** A size for the heap in NODE_OPTIONS would override that of the thread, and so move the limit on memory. */
export const withoutHeapSize = (nodeOptions: string): string =>
  nodeOptions.replace(/"?--max[-_](old[-_]space|heap)[-_]size([-_]percentage)?[= ]+"?[\d.]+"?/g, '');

/** A thread that runs a user's code within the limits. Nothing that the code does or starts outlasts it. */
export class SupervisedProcess extends Runner {
  progress: Progress = { done: 0 };
  sizeElsewhere = 0;
  private readonly child: ChildProcess;
  private readonly closed: Promise<unknown>;
  private hasExited = false;

  constructor(entry: string, { files, limits, descriptor, cwd, onPrinted }: ProcessOptions) {
    super();
    const shared = descriptor === undefined ? [] : [descriptor];
    const child = (this.child = fork(new URL('supervisor.js', import.meta.url), {
      cwd,
      detached: HAS_GROUPS,
      env: {
        ...process.env,
        NODE_OPTIONS: withoutHeapSize(process.env.NODE_OPTIONS ?? ''),
        RINGLEADER_PYTHON: pythonCommand(),
      },
      execArgv: [],
      serialization: 'advanced',
      stdio: onPrinted ? ['ignore', 'pipe', 'pipe', 'ipc'] : [0, 2, 'pipe', 'ipc', ...shared],
    }));
    this.closed = new Promise((resolve) => child.on('close', resolve));
    const where = Array.isArray(files) ? '' : `in ${escapeControls([...files.keys()].join(' or '))}, `;
    const print = onPrinted ?? ((text: string) => writeWhole(2, text));
    let isOutOfMemory = false;
    child.stdout?.setEncoding('utf8').on('data', print);
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      if (isOutOfMemory) return;
      const lastWords = OUT_OF_MEMORY.exec(text);
      isOutOfMemory = lastWords !== null;
      print(text.slice(0, lastWords?.index));
    });
    child.on('message', (news: News) => this.hear(news));
    child.on('error', ({ code }: NodeJS.ErrnoException) => {
      void this.stop(new NoVerdict(`a process for your code could not start: ${code}`));
    });
    child.on('exit', () => {
      this.kill();
      this.hasExited = true;
      setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy()), PATIENCE_WITH_PIPES).unref();
    });
    child.on('close', (code, signal) => {
      const ended = `${where}the process that ran your code ended early (${signal ?? `exit code ${code}`})`;
      void this.stop(new NoVerdict(isOutOfMemory ? describeLimit('memory', `${where}in one call`, limits) : ended));
    });
    const start: Start = { entry, files, where, limits, descriptor: shared.length > 0 ? SHARED_DESCRIPTOR : undefined };
    this.send(start);
  }

  send(message: unknown): void {
    // If it has died, `close` will say why.
    if (this.child.connected) this.child.send({ message }, () => undefined);
  }

  protected end(): Promise<unknown> {
    this.kill();
    return this.closed;
  }

  private kill(): void {
    // Later, its number may be another process's.
    if (!this.hasExited && this.child.pid !== undefined) killGroup(this.child.pid);
  }

  private hear(news: News): void {
    if ('failure' in news) void this.stop(errorOf(news.failure));
    else if ('progress' in news) [this.progress, this.sizeElsewhere] = [news.progress, news.size];
    else {
      this.progress = { done: 0 };
      this.deliver(news.message);
    }
  }
}
