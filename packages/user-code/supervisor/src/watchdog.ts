import type { Limit, Limits } from './limits.js';

/** The most milliseconds that should pass between two looks at a thread. */
export const LOOK_INTERVAL = 50;

const MB = 2 ** 20;
// The garbage that a JavaScript engine lets pile up, however little is kept.
const GARBAGE_MB = 64;

/** What a host can see of a thread at one moment. A browser may have no figures for memory. */
export interface Reading {
  /** In milliseconds. */
  readonly now: number;
  /** Identifies the call of the user's code that is under way, if one is. */
  readonly call: number | undefined;
  /** The bytes that the thread has found itself to hold. It can only find that between calls. */
  readonly held?: number;
  /** The size of the whole process, in bytes. */
  readonly processSize?: number;
}

/** Decides, from one reading of a thread after another, whether the user's code in it has met a limit. */
export class Watchdog {
  private last: Reading | undefined;
  /** For how long the present call has been seen, and the least size of the process in that time. */
  private duration = 0;
  private leastSize = 0;

  constructor(private readonly limits: Required<Limits>) {}

  look(reading: Reading): Limit | undefined {
    const { now, call, held = 0, processSize = 0 } = reading;
    const { maxStepSeconds, maxMemoryMb } = this.limits;
    if (call !== undefined && call === this.last?.call) {
      // A long gap means that the machine was asleep or the host was busy, which is not the user's time.
      this.duration += Math.min(now - this.last.now, 2 * LOOK_INTERVAL);
      this.leastSize = Math.min(this.leastSize, processSize);
    } else [this.duration, this.leastSize] = [0, processSize];
    this.last = reading;
    if (held > maxMemoryMb * MB) return 'memory';
    // Only half the limit, since one array that grew on to the whole of it could take the process down.
    if (processSize - this.leastSize > (maxMemoryMb / 2 + GARBAGE_MB) * MB) return 'growth';
    return this.duration >= maxStepSeconds * 1000 ? 'time' : undefined;
  }
}
