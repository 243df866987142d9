import type { Algorithm, Effort, Label, RingShape, Size } from '@ringleader/core';
import { counted, roughly } from '@ringleader/text';

/** The best that one core does. Refusals are reckoned in steps and never by a clock, so they are the same everywhere. */
export const FASTEST_STEPS_PER_SECOND = 1e8;
/** Ten minutes, even at that speed. */
export const HOPELESS_STEPS = 600 * FASTEST_STEPS_PER_SECOND;
// The largest heap that Node has by default.
const HOPELESS_BYTES = 4.3e9;
const BYTES_PER_LABEL = 8;

/** An algorithm on one ring. An instance of the model is one. */
export interface Workload {
  readonly algorithm: Algorithm;
  readonly size: Size;
  readonly labels: readonly Label[];
  readonly classes: Omit<RingShape, 'labels'>;
}

/** The declared bound on messages, or zero. */
export function mostMessages({ algorithm, size }: Pick<Workload, 'algorithm' | 'size'>): number {
  return algorithm.costs?.messages?.atMost(size) ?? 0;
}

/** What the algorithm says that a simulation on this ring takes, up to a budget. Zero where it says nothing. */
export function estimateEffort(workload: Workload, maxMessages = Infinity): Required<Effort> {
  const { algorithm, size, labels, classes } = workload;
  const { distinctLabels, multiplicity } = classes;
  const declared = algorithm.effort?.(size, { labels, distinctLabels, multiplicity }) ?? {};
  const { messages = 0, steps = messages, labels: held = 0 } = declared;
  const part = maxMessages === Infinity ? 1 : Math.min(1, maxMessages / (messages || mostMessages(workload) || steps));
  return { messages: part * messages, steps: part * steps, labels: part * held };
}

/** Why a run is sure to be beyond memory or past ten minutes, or undefined. An upper bound never shows that. */
export function whyTooCostly(workload: Workload, { steps, labels } = estimateEffort(workload)): string | undefined {
  const run = `${workload.algorithm.name} on ${counted(workload.size.n, 'process', 'processes')}`;
  const bytes = labels * BYTES_PER_LABEL;
  if (bytes > HOPELESS_BYTES) return `${run} needs about ${roughly(bytes / 1e9)} GB of memory`;
  return steps > HOPELESS_STEPS
    ? `${run} takes about ${roughly(steps)} steps, which is over ten minutes' work`
    : undefined;
}

/** Well above the declared bound, and above what any sensible election sends. */
export function defaultMessageBudget(algorithm: Algorithm, size: Size): number {
  // No higher on a small ring: a list that is copied at each hop makes the work grow as the square of this.
  const generous = Math.min(5e8, 10_000 + 50 * (size.k * size.max) ** 2);
  return Math.max(generous, Math.ceil(4 * mostMessages({ algorithm, size })));
}
