// All that is predicted of a job before it runs. It is reckoned in steps and never by a clock, so it is the same on every
// machine. A refusal rests only on an algorithm's `effort`: its `costs` are upper bounds, and a run may take far less.
import type { Algorithm, Effort, Bounds, Label, Params, RingShape, Size } from '@ringleader/core';
import { counted, formatCount, roughly } from '@ringleader/text';
import type { Progress } from './progress.js';
import { labelBitsFor, sizeOf } from './size.js';

/** The best that one core does, so that a job is sure to take as long as its refusal says. */
const STEPS_PER_MINUTE = 60 * 1e8;
/** The work that is not begun unless it is forced: of a run or a search, and of one shard of a sweep. */
export const HOPELESS_STEPS = { job: 10 * STEPS_PER_MINUTE, shard: 24 * 60 * STEPS_PER_MINUTE };
/** Ten minutes' worth too. A live message must wake another process, and a drawn one is watched, twice over. */
const HOPELESS_MESSAGES = { live: 5e6, 'in a drawing': 3e8 };
/** The largest heap that Node has by default. */
const HOPELESS_BYTES = 4.3e9;
const BYTES_PER_LABEL = 8;

/** An algorithm on one ring. An instance of the model is one. */
export interface Workload {
  readonly algorithm: Algorithm;
  readonly size: Size;
  readonly labels: readonly Label[];
  readonly classes: Omit<RingShape, 'labels'>;
  readonly setup?: { readonly maxMessages?: number };
}

/** A run that is only planned, which is quicker to make than an instance. The algorithm need not accept the ring. */
export function workloadOf(
  algorithm: Algorithm,
  { labels, classes }: Pick<Workload, 'labels' | 'classes'>,
  setup: { readonly k: number; readonly bounds?: Bounds; readonly params?: Params; readonly maxMessages?: number },
): Workload {
  const n = labels.length;
  const { k, params, bounds = { min: n, max: n } } = setup;
  const size = sizeOf(algorithm, { n, k, bounds, params }, labelBitsFor(classes.distinctLabels));
  return { algorithm, size, labels, classes, setup };
}

/** The declared bound on messages, or zero. */
export function mostMessages({ algorithm, size }: Pick<Workload, 'algorithm' | 'size'>): number {
  return algorithm.costs?.messages?.atMost(size) ?? 0;
}

/** What the algorithm says that a run takes, up to its budget of messages. Zero where it says nothing. */
export function estimateEffort(workload: Workload): Required<Effort> {
  const { algorithm, size, labels, classes, setup: { maxMessages = Infinity } = {} } = workload;
  const { distinctLabels, multiplicity } = classes;
  const declared = algorithm.effort?.(size, { labels, distinctLabels, multiplicity }) ?? {};
  const { messages = 0, steps = messages, labels: held = 0 } = declared;
  const part = maxMessages === Infinity ? 1 : Math.min(1, maxMessages / (messages || mostMessages(workload) || steps));
  return { messages: part * messages, steps: part * steps, labels: part * held };
}

/** The work of one run among many, with making its ring and judging it. */
export interface Work {
  /** For dividing up a job. An algorithm that declares neither effort nor costs is taken to be quadratic. */
  readonly steps: number;
  /** For refusing it. */
  readonly sureSteps: number;
}

/** A unit of a job that is so large is long beside the cost of handing it to a thread, and short enough to lose. */
export const STEPS_PER_UNIT = 5e6;

/** Making a ring and judging a run on it, as measured. */
export const overheadOfRun = (n: number): number => 20 * n + 200;

export function workOf(workload: Workload): Work {
  const { n } = workload.size;
  const sure = Math.ceil(estimateEffort(workload).steps);
  const steps = sure || Math.ceil(mostMessages(workload)) || n ** 2;
  return { steps: steps + overheadOfRun(n), sureSteps: sure + overheadOfRun(n) };
}

/** Such as `at least 3 hours of one core`. */
export function describeWork(steps: number): string {
  const minutes = steps / STEPS_PER_MINUTE;
  const [count, unit] =
    minutes < 120 ? [minutes, 'minutes'] : minutes < 48 * 60 ? [minutes / 60, 'hours'] : [minutes / 60 / 24, 'days'];
  return `at least ${formatCount(count)} ${unit} of one core`;
}

/** Why a run is sure to be beyond memory or past ten minutes, or undefined. */
export function whyTooCostly(workload: Workload, { steps, labels } = estimateEffort(workload)): string | undefined {
  const run = `${workload.algorithm.name} on ${counted(workload.size.n, 'process', 'processes')}`;
  const bytes = labels * BYTES_PER_LABEL;
  if (bytes > HOPELESS_BYTES) return `${run} needs about ${roughly(bytes / 1e9)} GB of memory`;
  if (steps <= HOPELESS_STEPS.job) return undefined;
  return `${run} takes about ${roughly(steps)} steps, which is over ten minutes' work`;
}

/** The same for a run that is live or is drawn, where each message takes far longer. */
export function whyTooManyMessages(workload: Workload, use: keyof typeof HOPELESS_MESSAGES): string | undefined {
  const [{ messages }, most] = [estimateEffort(workload), HOPELESS_MESSAGES[use]];
  if (messages <= most) return undefined;
  return `${workload.algorithm.name} sends about ${roughly(messages)} messages, over the ${formatCount(most)} allowed ${use}`;
}

/** Gives the messages sent as a share of those expected or, past that, of the declared bound or the budget. */
export function gaugeOfRun(workload: Workload, budget: number): (messages: number) => Progress {
  const expected = estimateEffort({ ...workload, setup: { maxMessages: budget } }).messages;
  const bound = Math.min(mostMessages(workload), budget);
  return (done) =>
    done < expected
      ? { done, share: done / expected }
      : { done, share: done / (done <= bound ? bound : budget), atLeast: true };
}

/** Well above the declared bound, and above what any sensible election sends. */
export function defaultMessageBudget(algorithm: Algorithm, size: Size): number {
  // Fifty times the k²n² of the costliest published algorithm, but no more than some minutes of work. No higher on a small
  // ring: a list that is copied at each hop makes the work grow as the square of this.
  const generous = Math.min(5e8, 10_000 + 50 * (size.k * size.max) ** 2);
  return Math.max(generous, Math.ceil(4 * mostMessages({ algorithm, size })));
}
