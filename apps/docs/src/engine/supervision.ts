import { NoVerdict } from '@ringleader/core';
import type { Watch } from '@ringleader/guard';
import { showRing, type Ring } from '@ringleader/ring';
import { describeLimit, LOOK_INTERVAL, Watchdog } from '@ringleader/supervisor';

/** A loop that allocates fills a tab in a second or two, and a worker cannot see its memory, so the time is short. */
const LIMITS = { maxStepSeconds: 0.5, maxMemoryMb: 256 };
/** Objects in the heap take a few times the room of their JSON. */
const BYTES_PER_CHARACTER = 4;
/** Even on a small ring, the checker and the tests of purity hold many copies of a state. */
const LEAST_COPIES = 64;

// The real one: the tests of purity put another in its place.
const clock = performance.now.bind(performance);

function weigh(value: unknown): number {
  try {
    return BYTES_PER_CHARACTER * JSON.stringify(value).length;
  } catch (error) {
    // The guard has its own words for a state that is not plain data.
    return error instanceof RangeError ? Infinity : 0;
  }
}

/**
 * Stops runaway code from inside its worker, at the checkpoints that the compiler puts in its loops and functions. The
 * page could not do it: a static host gives no shared memory, and Chromium lets a busy worker run on for two seconds.
 */
export class Supervision implements Watch {
  /** The ring that the code is on. */
  ring: Ring | undefined;
  private readonly watchdog = new Watchdog(LIMITS);
  private call = 0;
  private nextLook = 0;
  /** An estimate, as if every process had the state and the message that were last weighed. */
  private held = 0;
  private weighsNext = false;
  private stop: NoVerdict | undefined;

  constructor(readonly locate: Watch['locate']) {}

  readonly enter = (): void => {
    this.call++;
  };

  readonly leave = (state?: unknown, message?: unknown): void => {
    if (!this.weighsNext || state === undefined) return;
    this.held = weigh([state, message]) * Math.max(this.ring?.ranks.length ?? 0, LEAST_COPIES);
    this.weighsNext = false;
  };

  /** Once a limit is met it throws every time, so that no `catch` in the code can keep it going. */
  readonly checkpoint = (): void => {
    const now = clock();
    if (now >= this.nextLook) this.stop ??= this.look(now);
    if (this.stop) throw this.stop;
  };

  /** If a limit is met during the work, that is what it throws, whatever the engines have made of it. */
  during<Result>(work: () => Result): Result {
    try {
      const result = work();
      if (!this.stop) return result;
    } catch (error) {
      if (!this.stop) throw error;
    }
    throw this.stop;
  }

  private look(now: number): NoVerdict | undefined {
    this.nextLook = now + LOOK_INTERVAL;
    this.weighsNext = true;
    const limit = this.watchdog.look({ now, call: this.call, held: this.held });
    if (!limit) return undefined;
    const place = this.ring ? `on the ring ${showRing(this.ring)}` : 'as it was loaded';
    const line = limit === 'time' ? this.locate?.(new Error()) : undefined;
    return new NoVerdict(
      describeLimit(limit, place, LIMITS) + (line === undefined ? '' : ` It was stopped at ${line}`),
    );
  }
}
