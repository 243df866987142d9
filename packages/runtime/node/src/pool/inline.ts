import type { RunOptions } from '@ringleader/simulator';

const SMALL = 500;

/** Whether a built-in algorithm's run is sure to be short and small, so that it can do without a thread. */
export function isSmall({ ring, k = 1, bounds, maxMessages = 0 }: Partial<RunOptions>): boolean {
  const n = Math.max(ring?.ranks.length ?? 1, bounds?.max ?? 1);
  return n * k <= SMALL && maxMessages <= 1e6;
}
