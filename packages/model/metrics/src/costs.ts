import type { Metric } from '@ringleader/core';

/** What one run was measured to cost. */
export interface Costs {
  /** The longest chain of messages or, for a synchronous algorithm, the last round in which something happened. */
  readonly time: number;
  readonly messages: number;
  /** Null unless the algorithm declares `messageBits`. */
  readonly bitsSent: number | null;
  /** The peak in one process: its state and its outcome. Null unless the algorithm declares `stateBits`. */
  readonly memoryBits: number | null;
  /** The most messages on one link at once. */
  readonly longestQueue: number;
}

/** The costs of Table 1, for which an algorithm may declare bounds. */
export const METRICS: readonly Metric[] = ['time', 'messages', 'memoryBits'];

/** A cost that is worth comparing: those of Table 1, and the bits sent, which has no declared bound. */
export type Measure = Metric | 'bitsSent';
export const MEASURES: readonly Measure[] = [...METRICS, 'bitsSent'];

export const METRIC_TITLES: Readonly<Record<Measure, string>> = {
  time: 'time',
  messages: 'messages',
  memoryBits: 'memory (bits)',
  bitsSent: 'bits sent',
};

/**
 * The runtime holds three things on a process's behalf, which the paper counts as state: the leader's label, whether
 * it leads, and whether it has halted.
 */
export function outcomeBits(b: number): number {
  return b + 2;
}
