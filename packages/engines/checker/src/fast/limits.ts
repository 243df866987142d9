import { outcomeBits } from '@ringleader/metrics';
import { costLimit, type Instance } from '@ringleader/model';
import { messageBudget } from '@ringleader/simulator';
import { MOST_MESSAGES, type Bounds } from './synchronous-run.js';

/** What all the runs under one setting are held to. */
export interface Limits {
  /** The most messages that a run may send before it is left to the simulator. */
  readonly budget: number;
  readonly bounds: Bounds;
}

export function limitsOf(instance: Instance): Limits {
  // The setting serves rings that `accepts` keeps and rings that it does not.
  const claimed = { ...instance, claimsApply: true };
  return {
    budget: Math.min(MOST_MESSAGES, messageBudget(instance)),
    bounds: {
      messages: costLimit(claimed, 'messages'),
      time: costLimit(claimed, 'time'),
      bits: costLimit(claimed, 'memoryBits') - outcomeBits(instance.size.b),
    },
  };
}
