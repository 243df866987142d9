import { estimateEffort, FASTEST_STEPS_PER_SECOND, mostMessages, type Workload } from '@ringleader/metrics';
import { classify, generateRing, type Classification } from '@ringleader/ring';
import { formatCount } from '@ringleader/text';

/** Roughly what one core simulates. Plans are made in steps and never in seconds, so they are the same everywhere. */
export const STEPS_PER_SECOND = 3e7;

/** A unit of work of this size is long beside the cost of handing it to a thread, and short enough to lose. */
export const STEPS_PER_UNIT = 5e6;

/** A ring that stands for others like it when work is planned. */
export interface SampleRing extends Pick<Workload, 'labels'> {
  readonly classes: Classification;
}

export function sampleRing(generator: string, n: number, k: number): SampleRing {
  const ring = generateRing(generator, { n, k });
  return { labels: ring.ranks, classes: classify(ring) };
}

/** The steps of one run, with making its ring and judging it. */
export interface RunEffort {
  /** For dividing up the work. An algorithm that declares neither effort nor costs is taken to be quadratic. */
  readonly steps: number;
  /** For refusing it, which must rest neither on a guess nor on an upper bound. */
  readonly sureSteps: number;
}

export const overheadOfRun = (n: number): number => 20 * n + 200;

export function effortOfRun(workload: Workload, maxMessages?: number): RunEffort {
  const { n } = workload.size;
  const sure = Math.ceil(estimateEffort(workload, maxMessages).steps);
  const overhead = overheadOfRun(n);
  return { steps: (sure || Math.ceil(mostMessages(workload)) || n ** 2) + overhead, sureSteps: sure + overhead };
}

/** Such as `at least 3 hours`, on one core. */
export function describeWork(steps: number): string {
  const minutes = steps / FASTEST_STEPS_PER_SECOND / 60;
  if (minutes < 120) return `at least ${formatCount(minutes)} minutes`;
  return `at least ${minutes < 48 * 60 ? `${formatCount(minutes / 60)} hours` : `${formatCount(minutes / 60 / 24)} days`}`;
}
