import type { Agenda } from '@ringleader/core';
import type { Instance, Process } from '@ringleader/model';
import { createAgenda, strayTurn } from '../agenda.js';
import type { Tally, Runner } from '../runner.js';
import { Convoy } from './convoy.js';

/**
 * A long one-way run under a scheduler. A scheduler sees only turns and changes only the queues, so the steps are taken
 * as a convoy first. The scheduler then makes its very same choices over queues that hold counts in place of messages,
 * which stay in the processor's cache.
 */
export class Rescheduled implements Runner {
  readonly processes: readonly Process[];
  readonly tally: Tally;
  private readonly convoy: Convoy;
  private readonly n: number;
  private readonly agenda: Agenda;
  /** For each process, in pairs: the number of a step (its start is 0) and what it sent, where that is not one message. */
  private readonly scripts: number[][];
  private readonly waiting: Int32Array;
  private readonly started: Uint8Array;
  /** For each process, the steps still to come before the next one in its script. */
  private readonly plainSteps: Float64Array;
  private turns: number;
  private longestQueue = 0;

  constructor(private readonly instance: Instance) {
    const convoy = (this.convoy = new Convoy(instance, (process, step, sent) =>
      this.scripts[process].push(step, sent),
    ));
    const n = (this.n = this.turns = instance.size.n);
    this.processes = convoy.processes;
    this.tally = convoy.tally;
    this.agenda = createAgenda(instance);
    this.scripts = Array.from({ length: n }, () => []);
    this.waiting = new Int32Array(n);
    this.started = new Uint8Array(n);
    this.plainSteps = new Float64Array(n);
    for (let process = 0; process < n; process++) this.agenda.add(2 * n + process, process, true);
  }

  get finished(): boolean {
    return this.turns === 0;
  }

  get inTransit(): number {
    return this.convoy.inTransit;
  }

  fingerprint(): string {
    return this.convoy.fingerprint();
  }

  advance(steps: number, room: number): void {
    if (!this.convoy.finished) {
      this.convoy.advance(steps, room);
      return;
    }
    // The convoy has kept within the budget, so the slice need not shrink to what is left of it.
    for (let step = 0; step < 1 << 20 && this.turns > 0; step++) this.take();
    this.tally.longestQueue = this.longestQueue;
  }

  private take(): void {
    const { n, waiting, agenda } = this;
    const turn = agenda.take();
    const process = turn >= 2 * n ? this.start(turn) : turn >> 1;
    if (turn < 2 * n && !(turn === 2 * process + 1 && waiting[process]-- > 0)) throw strayTurn(this.instance, turn);
    const sent = this.plainSteps[process]-- > 0 ? 1 : this.followScript(process);
    const next = process + 1 === n ? 0 : process + 1;
    this.turns += sent - 1;
    if ((waiting[next] += sent) > this.longestQueue) this.longestQueue = waiting[next];
    if (this.started[next] === 1) for (let i = 0; i < sent; i++) agenda.add(2 * next + 1, next, false);
  }

  private start(turn: number): number {
    const process = turn - 2 * this.n;
    if (this.started[process] !== 0) throw strayTurn(this.instance, turn);
    this.started[process] = 1;
    this.plainSteps[process] = this.scripts[process].reverse().at(-1) ?? Infinity;
    for (let i = this.waiting[process]; i > 0; i--) this.agenda.add(2 * process + 1, process, false);
    return process;
  }

  /** A started process's script is in reverse, to be read from its end. */
  private followScript(process: number): number {
    const script = this.scripts[process];
    const [sent, step] = script.splice(-2);
    this.plainSteps[process] = (script.at(-1) ?? Infinity) - step - 1;
    return sent;
  }
}
