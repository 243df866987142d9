import { Unsupported } from './unsupported.js';

/**
 * The adapter copies a state at every step, and most files have no need of that. So work that can start again is first
 * tried with `giveUp` as the `onNotPlain` of its watch. If the attempt has `failed`, all that came of it is void, however
 * it ended, and the work is done again on a fresh copy of the code, with no `onNotPlain`.
 */
export class PlainAttempt {
  failed = false;

  readonly giveUp = (): never => {
    this.failed = true;
    // Every engine lets this kind of error through.
    throw new Unsupported('the code needs the adapter, so the work must start again');
  };
}

/** Does some work in that way. It is given the `onNotPlain` for its watch. */
export function plainFirst<Result>(work: (onNotPlain?: () => never) => Result): Result {
  const attempt = new PlainAttempt();
  try {
    const result = work(attempt.giveUp);
    if (!attempt.failed) return result;
  } catch (error) {
    if (!attempt.failed) throw error;
  }
  return work();
}
