import { addRings, type RingCount } from '@ringleader/checker';
import type { Metric } from '@ringleader/core';
import type { Violation } from '@ringleader/judge';
import { verdictOf, type Verdict } from '@ringleader/simulator';
import type { Example } from './runner.js';

/** A ring, with what sets one execution on it apart where the algorithm has such settings. */
export interface RingAndSetting {
  readonly labels: readonly string[];
  /** The processes whose ports are reversed. */
  readonly flipped?: readonly number[];
  readonly initiators?: readonly number[];
}

export interface CostliestRing extends RingAndSetting {
  readonly measured: number;
  /** The declared bound on this ring. */
  readonly bound: number | null;
  /** b on this ring. */
  readonly labelBits: number;
}

/** With no violations, the run met its message budget. */
export interface Failure extends RingAndSetting {
  readonly violations: readonly Violation[];
  /** It ended the search. A correct election that only exceeds a declared bound does not, and its costs count. */
  readonly stopped: boolean;
}

/** What some runs found. */
export interface Findings {
  /** The rings that were tried, or the behaviours. */
  runs: number;
  /** The rings that those behaviours stand for. */
  rings?: RingCount;
  /** The searches of every schedule that were completed, each of one ring in one setting, and those that met `maxStates`. */
  explored: number;
  cutShort: number;
  /** Every schedule of each ring that was tried: by a search, or because one run settles them all. */
  everySchedule: boolean;
  /** Of the rings that tie, the first. */
  readonly costliest: Partial<Record<Metric, CostliestRing>>;
  failure?: Failure;
  /** The executions that show them. */
  readonly examples: Partial<Record<Metric | 'failure', Example>>;
}

export const endsSearch = ({ failure }: Pick<Findings, 'failure'>): boolean => failure?.stopped === true;

/** A search that ended at a failed election has no figure. */
export function costliestOf(findings: Findings, metric: Metric): CostliestRing | undefined {
  return endsSearch(findings) ? undefined : findings.costliest[metric];
}

export function verdictOfSearch({ failure }: Pick<Findings, 'failure'>): Verdict {
  return verdictOf({ ok: !failure, violations: failure?.violations ?? [] });
}

/** Joins findings in order, up to the first that ended the search. */
export function foldFindings(metrics: readonly Metric[], all: readonly Findings[]): Findings {
  const sum: Findings = {
    runs: 0,
    explored: 0,
    cutShort: 0,
    everySchedule: true,
    costliest: {},
    examples: {},
    failure: undefined,
  };
  for (const { costliest, examples, failure, ...tally } of all) {
    for (const name of ['runs', 'explored', 'cutShort'] as const) sum[name] += tally[name];
    if (tally.rings !== undefined) sum.rings = addRings(sum.rings ?? 0, tally.rings);
    sum.everySchedule &&= tally.everySchedule;
    const records = metrics.filter((each) => (costliest[each]?.measured ?? -1) > (sum.costliest[each]?.measured ?? -1));
    for (const each of records) [sum.costliest[each], sum.examples[each]] = [costliest[each], examples[each]];
    // Of the runs that exceed a bound, the one to show is the costliest.
    if (failure && (failure.stopped || records.length > 0 || !sum.failure))
      [sum.failure, sum.examples.failure] = [failure, examples.failure];
    if (endsSearch(sum)) break;
  }
  return sum;
}
