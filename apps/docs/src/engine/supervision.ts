import { NoVerdict } from '@ringleader/core';
import type { Watch } from '@ringleader/guard';
import { showRing, type Ring } from '@ringleader/ring';
import { describeLimit, LOOK_INTERVAL, Watchdog, type Limit } from '@ringleader/supervisor';
import { sendPulse } from './pulse.js';
import { LIMITS } from './script.js';

/** Objects in the heap take a few times the room of their JSON. */
const BYTES_PER_CHARACTER = 4;
/** Even on a small ring, the checker and the tests of purity hold many copies of a state. */
const LEAST_COPIES = 64;
/** One slow call may be a pause of the machine. Two within so many calls are the code's doing. */
const CALLS_BETWEEN_PAUSES = 10_000;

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
 * Stops runaway code from inside its worker, at the checkpoints that the compiler puts in its loops and functions and at
 * the end of each call. The page is slower to do it: a static host gives no shared memory, and Chromium lets a busy
 * worker run on for two seconds. So the page steps in only when the pulses stop, as within one endless built-in call.
 */
export class Supervision implements Watch {
  /** The ring that the code is on. */
  ring: Ring | undefined;
  private readonly watchdog = new Watchdog(LIMITS);
  private call = 0;
  /** When the call that is under way began. */
  private began: number | undefined;
  private lastSlowCall = -Infinity;
  private nextLook = 0;
  /** An estimate, as if every process had the state and the message that were last weighed. */
  private held = 0;
  private weighsNext = false;
  private stop: NoVerdict | undefined;

  constructor(readonly locate: Watch['locate']) {}

  readonly enter = (): void => {
    this.call++;
    this.began = undefined;
  };

  readonly leave = (state?: unknown, message?: unknown): void => {
    if (this.stop || this.began === undefined) return;
    if (clock() >= this.nextLook) this.checkpoint();
    this.began = undefined;
    if (!this.weighsNext || state === undefined) return;
    this.held = weigh([state, message]) * Math.max(this.ring?.ranks.length ?? 0, LEAST_COPIES);
    // At once, before an engine makes copies of it.
    this.stop = this.look(clock());
    this.weighsNext = false;
    if (this.stop) throw this.stop;
  };

  /** Once a limit is met it throws every time, so that no `catch` in the code can keep it going. */
  readonly checkpoint = (): void => {
    const now = clock();
    this.began ??= now;
    if (now >= this.nextLook) this.stop ??= this.look(now);
    if (this.stop) throw this.stop;
  };

  /** An engine is at work, and may be so for long without calling the code. */
  readonly rest = (): void => {
    this.nextLook = 0;
    sendPulse(false);
  };

  /** If a limit is met during the work, that is what it throws, whatever the engines have made of it. */
  during<Result>(work: () => Result): Result {
    try {
      const result = work();
      if (!this.stop) return result;
    } catch (error) {
      if (!this.stop) throw error;
    } finally {
      this.rest();
    }
    throw this.stop;
  }

  /** The watchdog takes a long gap between two looks for a pause, but one built-in call on a huge array makes one too. */
  private isSlowAgain(now: number): boolean {
    if (now - (this.began ?? now) < LIMITS.maxStepSeconds * 1000) return false;
    const isAgain = this.call - this.lastSlowCall < CALLS_BETWEEN_PAUSES;
    [this.lastSlowCall, this.began] = [this.call, now];
    return isAgain;
  }

  private look(now: number): NoVerdict | undefined {
    sendPulse(true);
    this.nextLook = now + LOOK_INTERVAL;
    this.weighsNext = true;
    const seen = this.watchdog.look({ now, call: this.call, held: this.held });
    const limit: Limit | undefined = seen ?? (this.isSlowAgain(now) ? 'time' : undefined);
    if (!limit) return undefined;
    const place = this.ring ? `on the ring ${showRing(this.ring)}` : 'as it was loaded';
    const line = limit === 'time' ? this.locate?.(new Error()) : undefined;
    return new NoVerdict(
      describeLimit(limit, place, LIMITS) + (line === undefined ? '' : ` It was stopped at ${line}`),
    );
  }
}
