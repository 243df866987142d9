import { choiceBits, type Algorithm, type Told } from '@ringleader/core';
import { estimateEffort, mostMessages, type Workload } from '@ringleader/metrics';
import { DEFAULT_SEED, ownParams, refuseUnknownParams } from '@ringleader/model';
import {
  instantiate,
  reportRun,
  Run,
  verdictOf,
  type RunReport,
  type Setup,
  type Verdict,
} from '@ringleader/simulator';
import { fitOf } from './fit.js';
import { situationOf, type Question } from './situation.js';

export interface ComparisonOptions extends Question, Pick<Setup, 'scheduler' | 'seed' | 'labelBits' | 'maxMessages'> {
  readonly onProgress?: (algorithm: string, messages: number, share?: number) => void;
}

/** If the verdict is `undecided`, the costs are only those up to where the budget ran out. */
export interface BudgetedRun extends RunReport {
  readonly verdict: Verdict;
  /** The messages that it was allowed. */
  readonly budget: number;
  readonly knows: Algorithm['knows'];
}

export interface ComparedRun extends BudgetedRun {
  readonly traits: readonly string[];
}

export interface Omission {
  readonly algorithm: string;
  readonly reason: string;
}

export interface Comparison {
  /** `holds` only if every algorithm that applies ran to its end and was right. */
  readonly verdict: Verdict;
  readonly told: Told;
  readonly scheduler: string;
  readonly seed: number;
  readonly rows: readonly ComparedRun[];
  /** They apply, but a simulation of them is sure to be hopeless, so they have no verdict. */
  readonly tooCostly: readonly Omission[];
  readonly inapplicable: readonly Omission[];
}

export interface PlannedRun extends Pick<ComparedRun, 'algorithm' | 'traits'> {
  /** Its algorithm's place in the list that was given. */
  readonly index: number;
}

export interface ComparisonPlan extends Omit<Comparison, 'verdict' | 'rows'> {
  readonly runs: readonly PlannedRun[];
}

/** A second or two of short messages. */
const STEPS_FOR_EACH = 20_000_000;
/** Room for any algorithm that goes in ⌈log n⌉ phases of a few laps, and two more. */
const LAPS_PER_PHASE = 4;

/** Fewer messages for an algorithm whose messages take more work, but always room for O(n log n) of them. */
function messageBudget(workload: Workload): number {
  const { n } = workload.size;
  const { steps, messages } = estimateEffort(workload);
  const stepsPerMessage = Math.max(1, Math.round(steps / (messages || mostMessages(workload) || Infinity)));
  return Math.max(Math.floor(STEPS_FOR_EACH / stepsPerMessage), LAPS_PER_PHASE * n * (choiceBits(n) + 2));
}

/** Decides which of the algorithms apply to the ring and can be run on it. */
export function planComparison(options: ComparisonOptions, algorithms: readonly Algorithm[]): ComparisonPlan {
  const situation = situationOf(options);
  refuseUnknownParams(algorithms, options.params);
  const { told } = situation;
  const scheduler = options.scheduler?.name ?? 'synchronous';
  const runs: PlannedRun[] = [];
  const tooCostly: Omission[] = [];
  const inapplicable: Omission[] = [];
  algorithms.forEach((algorithm, index) => {
    const { name, synchronous } = algorithm;
    const fit = fitOf(algorithm, situation);
    if (!fit.applies && fit.reason !== null) inapplicable.push({ algorithm: name, reason: fit.reason });
    else if (synchronous && scheduler !== 'synchronous') {
      inapplicable.push({ algorithm: name, reason: 'counts rounds, so it needs the synchronous scheduler' });
    } else if (fit.tooCostly !== null) tooCostly.push({ algorithm: name, reason: fit.tooCostly });
    else runs.push({ algorithm: name, index, traits: fit.traits });
  });
  return { told, scheduler, seed: options.seed ?? DEFAULT_SEED, runs, tooCostly, inapplicable };
}

/** Runs and judges one algorithm of a comparison, within its budget of messages. */
export function runCompared(algorithm: Algorithm, { onProgress, ...options }: ComparisonOptions): BudgetedRun {
  const instance = instantiate({ ...options, algorithm, params: ownParams(algorithm, options.params) });
  const maxMessages = options.maxMessages ?? messageBudget(instance);
  const run = new Run({ ...instance, setup: { ...instance.setup, maxMessages } });
  const report = reportRun(
    instance,
    run.finish(({ done, share }) => onProgress?.(algorithm.name, done, share)),
  );
  return { ...report, budget: run.budget, verdict: verdictOf(report), knows: algorithm.knows };
}

/** `done` has the result of each of the plan's runs, in order. */
export function foldComparison(plan: ComparisonPlan, done: readonly BudgetedRun[]): Comparison {
  const { told, scheduler, seed, runs, tooCostly, inapplicable } = plan;
  const rows = done.map((run, turn) => ({ ...run, algorithm: runs[turn].algorithm, traits: runs[turn].traits }));
  const ok = rows.length > 0 && tooCostly.length === 0 && rows.every((row) => row.ok);
  const verdict = verdictOf({ ok, violations: rows.flatMap((row) => row.violations) });
  return { verdict, told, scheduler, seed, rows, tooCostly, inapplicable };
}

/** Runs and judges each algorithm that applies to the ring, each within a budget of messages, in this thread. */
export function compare(options: ComparisonOptions, algorithms: readonly Algorithm[]): Comparison {
  const plan = planComparison(options, algorithms);
  return foldComparison(
    plan,
    plan.runs.map(({ index }) => runCompared(algorithms[index], options)),
  );
}
