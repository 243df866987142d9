// One run in numbers, as in the example in `tabled-runs.ts`. Its caller finds the rows.
import { Cell, placeOf, type Cells, type Row } from './rows.js';

/** No check of every ring goes further, and one larger ring repeats too few steps to gain. */
export const MOST_PROCESSES = 64;
/** Keeps the queue to 1.5 MB. A longer run probably never ends, which only the simulator can show. */
export const MOST_MESSAGES = 1 << 17;

export interface Bounds {
  readonly messages: number;
  readonly time: number;
  /** Of the algorithm's own state. */
  readonly bits: number;
}

export class SynchronousRun {
  readonly locals = new Int32Array(MOST_PROCESSES);
  /** The places in the queue of the next message to read and to send. */
  read = 0;
  end = 0;
  /** The most that a state has had. */
  bits = 0;
  /** Every message of the run, in order: its envelope, its receiver and its time. */
  private readonly queue = new Int32Array(3 * (MOST_MESSAGES + 1));
  private n = 0;
  private budget = 0;

  get messages(): number {
    return this.end / 3;
  }

  get time(): number {
    return this.end === 0 ? 0 : this.queue[this.end - 1];
  }

  get hasMore(): boolean {
    return this.read < this.end;
  }

  /** This and the next three are of the next delivery. */
  get envelope(): number {
    return this.queue[this.read];
  }

  get receiver(): number {
    return this.queue[this.read + 1];
  }

  get local(): number {
    return this.locals[this.receiver];
  }

  get now(): number {
    return this.queue[this.read + 2];
  }

  clear(n: number, budget: number): void {
    this.read = this.end = this.bits = 0;
    this.n = n;
    this.budget = budget;
  }

  isWithin({ messages, time, bits }: Bounds): boolean {
    return !(this.messages > messages || this.time > time || this.bits > bits);
  }

  /** Returns false if that takes the run beyond what is kept in tables. */
  take({ next, sent, bits, tooLong }: Row, process: number, time: number): boolean {
    if (tooLong || this.end + 3 * sent.length > 3 * this.budget) return false;
    this.locals[process] = next;
    if (bits > this.bits) this.bits = bits;
    for (let i = 0; i < sent.length; i++) {
      this.queue[this.end++] = sent[i];
      this.queue[this.end++] = process + 1 === this.n ? 0 : process + 1;
      this.queue[this.end++] = time + 1;
    }
    return true;
  }

  /** The same, for the row of the next delivery. */
  deliver(row: Row): boolean {
    const { receiver, now } = this;
    this.read += 3;
    return this.take(row, receiver, now);
  }

  /**
   * The hot loop, which calls nothing. It does what `deliver` does, for as long as the steps are in the cells. Returns
   * whether it has stopped at a message, which the caller must then deliver by the slow way.
   */
  deliverPlainly({ numbers: cells }: Cells): boolean {
    const { locals, queue, n } = this;
    const last = 3 * this.budget;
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
}
