import { fork, type ChildProcess } from 'node:child_process';
import { InputError, NoVerdict } from '@ringleader/core';
import type { Preparation, Report, Start } from './messages.js';

/** In milliseconds: time for a hundred copies of Node to start on a busy machine. */
const LONGEST_START = 120_000;

type Answer = Exclude<Report, { kind: 'alive' | 'failure' }>;

/** The operating-system processes of one ring. The first of them to fail spoils whatever is being asked of them. */
export class Children {
  private readonly children: ChildProcess[] = [];
  private readonly exits: Promise<unknown>[] = [];
  private readonly failure: Promise<never>;
  private fail!: (error: unknown) => void;
  private watchdog: NodeJS.Timeout | undefined;
  private readonly abort = (): void => this.fail(this.signal?.reason);

  constructor(private readonly signal?: AbortSignal) {
    this.failure = new Promise((_, reject) => (this.fail = reject));
    this.failure.catch(() => undefined);
    signal?.addEventListener('abort', this.abort);
  }

  get pids(): number[] {
    return this.children.flatMap(({ pid }) => pid ?? []);
  }

  /** `name` is what errors call it. */
  add(program: string | URL, args: readonly string[], name: string): void {
    // Whatever an algorithm prints goes to standard error, away from the result.
    const child = fork(program, args, { stdio: ['ignore', 2, 2, 'ipc'], execArgv: [] });
    this.children.push(child);
    this.exits.push(new Promise((resolve) => child.on('exit', resolve).on('error', resolve)));
    let hasResult = false;
    child.on('error', (error) => this.fail(new NoVerdict(`${name} could not be started: ${error.message}`)));
    child.on('close', (code, signal) => {
      const how = signal ? `was killed by ${signal}` : `exited with code ${code ?? 0}`;
      if (!hasResult) this.fail(new NoVerdict(`${name} ${how}, so the links to and from it failed`));
    });
    child.on('message', (report: Report) => {
      this.watchdog?.refresh();
      hasResult ||= report.kind !== 'alive' && report.kind !== 'listening';
      if (report.kind === 'failure') this.fail(new (report.input ? InputError : NoVerdict)(report.reason));
    });
  }

  /** Sends each child its request, and gives their answers. It gives up if all are silent for that many milliseconds. */
  async ask(requests: readonly (Preparation | Start)[], longestSilence = LONGEST_START): Promise<Answer[]> {
    // Neighbours notice a node that hangs, but nobody is left to do so when every node hangs.
    const hung = new NoVerdict(`no process has answered for ${longestSilence / 1000} s: is there an endless loop?`);
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(this.fail, longestSilence, hung);
    const answers = this.children.map(
      (child, process) =>
        new Promise<Answer>((resolve) => {
          child.on('message', (report: Report) => {
            if (report.kind !== 'alive' && report.kind !== 'failure') resolve(report);
          });
          // A child that cannot be reached has ended, and is reported when it does.
          if (child.connected) child.send(requests[process], () => undefined);
        }),
    );
    return Promise.race([this.failure, Promise.all(answers)]);
  }

  /** Settles when none is left. They hold nothing worth saving, and one in an endless loop heeds no gentler signal. */
  async killAll(): Promise<void> {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
    this.signal?.removeEventListener('abort', this.abort);
    for (const child of this.children) if (child.pid !== undefined) child.kill('SIGKILL');
    await Promise.all(this.exits);
  }
}
