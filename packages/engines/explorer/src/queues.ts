import { Integers } from './integers.js';
import { Pairs } from './pairs.js';
import { NO_ENVELOPE } from './step-table.js';

export const EMPTY = 0;

/**
 * Numbers the queues of envelopes. A queue is a pair: the queue without its newest envelope, and that envelope. If
 * [7] is (EMPTY, 7), numbered 1, then [7, 9] is (1, 9). So a queue of any length takes the room of one pair.
 */
export class Queues {
  /** The length of the longest so far. */
  longest = 0;
  private readonly pairs = new Pairs();
  private readonly lengths = new Integers();
  private readonly oldest = new Integers();

  constructor() {
    this.oldest.set(this.pairs.number(EMPTY, NO_ENVELOPE), NO_ENVELOPE);
  }

  get bytes(): number {
    return this.pairs.bytes + this.lengths.bytes + this.oldest.bytes;
  }

  lengthOf(queue: number): number {
    return this.lengths.at(queue);
  }

  oldestOf(queue: number): number {
    return this.oldest.at(queue);
  }

  /** The queue with these envelopes behind it. */
  append(queue: number, envelopes: Iterable<number>): number {
    const { pairs } = this;
    for (const envelope of envelopes) {
      const [shorter, known] = [queue, pairs.size];
      queue = pairs.number(shorter, envelope);
      if (queue < known) continue;
      this.oldest.set(queue, shorter === EMPTY ? envelope : this.oldestOf(shorter));
      this.longest = Math.max(this.longest, this.lengths.set(queue, this.lengthOf(shorter) + 1));
    }
    return queue;
  }

  /** Its envelopes, oldest first. */
  list(queue: number): number[] {
    const envelopes = [];
    for (; queue !== EMPTY; queue = this.pairs.first(queue)) envelopes.push(this.pairs.second(queue));
    return envelopes.reverse();
  }
}
