import { mention } from '@ringleader/text';

/** What a user's code may take in each thread. Past either, the job ends with no verdict. */
export interface Limits {
  /** For one call, such as one step of a process. */
  readonly maxStepSeconds?: number;
  readonly maxMemoryMb?: number;
}

export const DEFAULT_LIMITS: Required<Limits> = { maxStepSeconds: 5, maxMemoryMb: 1024 };

export function withDefaults({
  maxStepSeconds = DEFAULT_LIMITS.maxStepSeconds,
  maxMemoryMb = DEFAULT_LIMITS.maxMemoryMb,
}: Limits): Required<Limits> {
  return { maxStepSeconds, maxMemoryMb };
}

/** The limit that was met. `memory` is what the thread found that it holds. `growth` is of its process, during one call. */
export type Limit = 'time' | 'memory' | 'growth';

/** `place` says what the thread was at, such as `on the ring 1,1,2`. */
export function describeLimit(limit: Limit, place: string, { maxStepSeconds, maxMemoryMb }: Required<Limits>): string {
  return limit === 'time'
    ? `${place}, your code did not return within ${maxStepSeconds} s: an endless loop? (${mention('maxStepSeconds')})`
    : `${place}, your code outgrew the memory limit of ${maxMemoryMb} MB (${mention('maxMemoryMb')})`;
}
