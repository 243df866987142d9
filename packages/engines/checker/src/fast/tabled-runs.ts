// The fast path for checking an algorithm on millions of small one-way rings. Read this file first: `rows.ts` keeps the
// steps, `ends.ts` judges the last configuration, and `tables.ts` decides where all this pays.
//
// Those runs take the same few steps over and over: U_k on every ring up to n = 9 sends 430 million messages, and has
// about 11,000 different steps. So each is taken once, by the model, and a run only looks numbers up. The explorer's
// `StepTable` gives a number to each local state (all of a process but its inbox) and each envelope (a message). A step
// is then a row: (local, envelope) → next local, envelopes sent, bits in the state.
//
// Take Chang–Roberts on the ring 1,2. Say that the starts leave the processes in locals 3 and 4, and send the envelopes
// 0 = ⟨claim 1⟩ and 1 = ⟨claim 2⟩. One queue holds all the messages as (envelope, receiver, time). A step reads the
// first that is unread, and appends what it sends, for the next process and one unit later:
//
//   read       row               locals  appended
//   (0, 1, 1)  (4, 0) → 4        3 4                2 discards ⟨claim 1⟩
//   (1, 0, 1)  (3, 1) → 5, [1]   5 4     (1, 1, 2)  1 drops out, and passes ⟨claim 2⟩ on
//   (1, 1, 2)  (4, 1) → 6, [2]   5 6     (2, 0, 3)  2 is elected, and sends envelope 2 = ⟨finish 2⟩
//   (2, 0, 3)  (5, 2) → 7, [2]   7 6     (2, 1, 4)  1 learns, passes it on, and halts
//   (2, 1, 4)  (6, 2) → 8        7 8                2 halts
//
// That is the synchronous run. Its messages are the queue's length, 5, and its time is that of the last, 4. On the next
// ring, 1,2,3, the first of those rows serves again, and the algorithm is called only for the steps that are new.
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

/** No check of every ring goes further, and one larger ring repeats too few steps to gain. */
export const MOST_PROCESSES = 64;
/** Keeps the queue to 1.5 MB. A longer run probably never ends, which only the simulator can show. */
const MOST_MESSAGES = 1 << 17;

/** What all the runs under one setting have in common. */
interface PerSetting {
  readonly rows: Rows;
  /** For `Ends`. */
  readonly passed: PairMap;
  /** The row for the start of process p with the label of rank r, at p × n + r. */
  readonly starts: (Row | undefined)[];
  /** The most messages that a run may send before it is left to the simulator. */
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
   * whether it has stopped at a message, which the caller must then deliver by the slow way.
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
      // The next process, without a branch: x >> 31 is all ones where x is negative, and otherwise 0.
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
