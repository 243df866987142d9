import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const MB = 2 ** 20;
const FEWEST_CALLS_WATCHED = 2000;
const BYTES_PER_CALL_WATCHED = 1000;

let gc: (() => void) | undefined;

function collectGarbage(): void {
  if (!gc) {
    setFlagsFromString('--expose-gc');
    gc = runInNewContext('gc') as () => void;
  }
  // Buffers are freed in the background, and the second collection waits for that.
  gc();
  gc();
}

/**
 * The memory that a thread holds for a user's code: its whole heap, and the buffers (of typed arrays) that the code made.
 *
 * The engine's own tables are buffers too, of up to gigabytes, and V8 gives only a total. So buffers are told apart by
 * when they appear: during a call of the user's code, or between calls. Measuring around a call costs as much as ten
 * steps, so it is done only for the first calls, and again for a while whenever buffers are seen to grow.
 */
export class MemoryAccount {
  /** How many more calls to measure around. */
  callsToWatch: number;
  /** The bytes that were held when garbage was last collected to find out. That is done only near the limit. */
  held = 0;
  private readonly heapAtStart = getHeapStatistics().used_heap_size;
  private heap = 0;
  private buffers = getHeapStatistics().external_memory;
  /** Buffers beyond this are news. */
  private record: number;
  /** The most of the buffers that can be the user's, and the most that can be the engine's tables. */
  private madeInCalls = 0;
  private madeBetweenCalls = 0;
  private shared = 0;

  constructor(
    readonly limit: number,
    watchesEveryCall: boolean,
  ) {
    this.callsToWatch = watchesEveryCall ? Infinity : FEWEST_CALLS_WATCHED;
    this.record = this.buffers + limit / 8;
  }

  /** Books the growth since the last measurement, which was either all within one call or is not known to be. */
  measure(inCall: boolean): void {
    const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics();
    const growth = buffers - this.buffers;
    [this.heap, this.buffers] = [heap - this.heapAtStart, buffers];
    if (inCall && growth > 0) this.madeInCalls += growth;
    // Small buffers come and go, as when a trace is written, and would add up to an excuse for any leak.
    else if (growth > MB) this.madeBetweenCalls += growth;
    this.madeInCalls = Math.min(this.madeInCalls, buffers);
    this.madeBetweenCalls = Math.min(this.madeBetweenCalls, buffers);
    if (buffers > this.record || (inCall && growth > 0)) {
      // The more there is, the longer, so that even a rare leak is seen in the end.
      this.callsToWatch = Math.max(this.callsToWatch, FEWEST_CALLS_WATCHED, buffers / BYTES_PER_CALL_WATCHED);
      this.record = Math.max(this.record, 1.1 * buffers);
    }
  }

  /** V8's total leaves out shared buffers, which the engine does not use. Node's has them, but is slow to read. */
  measureShared(): void {
    const { arrayBuffers } = process.memoryUsage();
    this.shared = Math.max(0, arrayBuffers - getHeapStatistics().external_memory);
  }

  /** The engine's tables do not outlast a unit of work, so they excuse nothing that is left after one. */
  endUnit(): void {
    this.measure(false);
    // A short job ends before the supervisor has asked for a measurement.
    if (this.callsToWatch > 0) this.measureShared();
    this.madeBetweenCalls = 0;
  }

  /** Updates `held`, if the last measurement suggests that it is over the limit. */
  verify(): void {
    // Code that keeps nearly all that it may would otherwise have its garbage collected at every turn.
    if (this.held > this.limit || this.estimate <= Math.max(this.limit, 1.25 * this.held)) return;
    collectGarbage();
    this.measure(false);
    this.measureShared();
    this.held = this.estimate;
  }

  private get estimate(): number {
    return this.heap + this.shared + Math.min(this.madeInCalls, this.buffers - this.madeBetweenCalls);
  }
}
