// The fast path for checking an algorithm on millions of small one-way rings.
//
// Those runs take the same few steps over and over: U_k on every ring up to n = 9 sends 430 million messages, and has
// about 11,000 different steps. So each is taken once, by the model, and a run only looks numbers up. A process is the
// number of its local state, a message is that of its envelope, and a step is a row of a table:
//
//   (local, envelope) → next local, envelope sent, bits in the state
//
// This path only ever says that a run is correct. A run of which it has any doubt goes to the simulator.
import type { Algorithm } from '@ringleader/core';
import { PairMap, StepTable, type Outcome } from '@ringleader/explorer';
import { outcomeBits } from '@ringleader/metrics';
import { costLimit, selvesOf, type Instance } from '@ringleader/model';
import { messageBudget } from '@ringleader/simulator';
import type { CheckHooks } from '../options.js';
import { Ends } from './ends.js';
import { Cell, placeOf, Rows, type Row } from './rows.js';

export const MOST_PROCESSES = 64;
const MOST_MESSAGES = 1 << 17;

/** What all the runs under one setting have in common. */
interface PerSetting {
  readonly rows: Rows;
  readonly passed: PairMap;
  /** The row for the start of process p with the label of rank r, at p × n + r. */
  readonly starts: (Row | undefined)[];
  readonly budget: number;
  readonly bounds: { readonly messages: number; readonly time: number; readonly bits: number };
}

export const tableFor = (algorithm: Algorithm): StepTable => new StepTable(algorithm, { marks: true });

export class TabledRuns {
  /** The different steps of these runs, whatever else the table holds. */
  readonly steps = new Set<Outcome>();
  private readonly ends: Ends;
  private readonly perSetting = new WeakMap<Instance['told'], PerSetting>();
  /** By the bits of a label, on which those of a state depend. */
  private readonly rows: (Rows | undefined)[] = [];
  private readonly locals = new Int32Array(MOST_PROCESSES);
  /** Every message of the run, in the order of the synchronous one: its envelope, its receiver and its time. */
  private readonly queue = new Int32Array(3 * (MOST_MESSAGES + 1));
  /** The places in the queue of the next message to read and to send, and the most bits that a state has had. */
  private read = 0;
  private end = 0;
  private bits = 0;

  constructor(readonly table: StepTable) {
    this.ends = new Ends(table);
  }

  /** The messages of the run, if it is a correct election within its bounds. */
  pass(instance: Instance, onCost?: CheckHooks['onCost']): number | undefined {
    const { locals, queue } = this;
    const { rows, starts, budget, bounds, passed } =
      this.perSetting.get(instance.told) ?? this.prepareSetting(instance);
    const { ranks } = instance.setup.ring;
    const n = ranks.length;
    this.read = this.end = this.bits = 0;
    for (let process = 0; process < n; process++) {
      const start = (starts[process * n + ranks[process]] ??= rows.ofStart(selvesOf(instance)[process]));
      if (!this.take(start, process, n, 0, budget)) return undefined;
    }
    while (this.deliverPlainly(rows.cells, n, budget)) {
      const [envelope, process, time] = [queue[this.read], queue[this.read + 1], queue[this.read + 2]];
      this.read += 3;
      if (!this.take(rows.ofDelivery(locals[process], envelope), process, n, time, budget)) return undefined;
    }
    const messages = this.end / 3;
    const time = messages === 0 ? 0 : queue[this.end - 1];
    onCost?.('time', time, n);
    onCost?.('messages', messages, n);
    const isOver =
      instance.claimsApply && (messages > bounds.messages || time > bounds.time || this.bits > bounds.bits);
    return !isOver && this.ends.areCorrect(instance, locals, passed) ? messages : undefined;
  }

  /** Returns false if that takes the run beyond what is kept in tables. */
  private take({ next, sent, bits, tooLong }: Row, process: number, n: number, time: number, budget: number): boolean {
    if (tooLong || this.end / 3 + sent.length > budget) return false;
    this.locals[process] = next;
    if (bits > this.bits) this.bits = bits;
    for (let i = 0; i < sent.length; i++) {
      this.queue[this.end++] = sent[i];
      this.queue[this.end++] = process + 1 === n ? 0 : process + 1;
      this.queue[this.end++] = time + 1;
    }
    return true;
  }

  /**
   * The hot loop, which calls nothing. It does what `take` does, for as long as the steps are in the cells. Returns
   * whether a message is left.
   */
  private deliverPlainly(cells: Int32Array, n: number, budget: number): boolean {
    const { locals, queue } = this;
    const last = 3 * budget;
    let { read, end, bits } = this;
    for (; read < end && end < last; read += 3) {
      const process = queue[read + 1];
      const local = locals[process];
      const row = placeOf(local, queue[read]);
      if (cells[row + Cell.Local] !== local) break;
      const envelope = cells[row + Cell.Sent];
      locals[process] = cells[row + Cell.Next];
      if (cells[row + Cell.Bits] > bits) bits = cells[row + Cell.Bits];
      queue[end] = envelope;
      queue[end + 1] = (process + 1) & ((process + 1 - n) >> 31);
      queue[end + 2] = queue[read + 2] + 1;
      // Where nothing is sent, that is written over. A branch would be guessed wrongly at every discard.
      end += 3 & ~(envelope >> 31);
    }
    this.read = read;
    this.end = end;
    this.bits = bits;
    return read < end;
  }

  private prepareSetting(instance: Instance): PerSetting {
    const { algorithm, size, told } = instance;
    // The setting serves rings that `accepts` keeps and rings that it does not.
    const claimed = { ...instance, claimsApply: true };
    const perSetting = {
      rows: (this.rows[size.b] ??= new Rows(
        this.table,
        (state) => algorithm.stateBits?.(state, size.b) ?? 0,
        this.steps,
      )),
      passed: new PairMap(),
      starts: new Array<undefined>(size.n ** 2).fill(undefined),
      budget: Math.min(MOST_MESSAGES, messageBudget(instance)),
      bounds: {
        messages: costLimit(claimed, 'messages'),
        time: costLimit(claimed, 'time'),
        bits: costLimit(claimed, 'memoryBits') - outcomeBits(size.b),
      },
    };
    this.perSetting.set(told, perSetting);
    return perSetting;
  }
}
