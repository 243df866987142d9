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
  /** The rings that were tried. */
  readonly runs: number;
  /** The searches of every schedule that were completed, each of one ring in one setting, and those that were not. */
  readonly explored: number;
  readonly cutShort: number;
  /** Of the rings that tie, the first. */
  readonly costliest: Readonly<Partial<Record<Metric, CostliestRing>>>;
  readonly failure?: Failure;
  /** The executions that show them. */
  readonly examples: Readonly<Partial<Record<Metric | 'failure', Example>>>;
}

export const endsSearch = ({ failure }: Pick<Findings, 'failure'>): boolean => failure?.stopped === true;

export function verdictOfSearch({ failure }: Pick<Findings, 'failure'>): Verdict {
  return verdictOf({ ok: !failure, violations: failure?.violations ?? [] });
}

/** Joins findings in order, up to the first that ended the search. */
export function foldFindings(metrics: readonly Metric[], all: readonly Findings[]): Findings {
  const counts = { runs: 0, explored: 0, cutShort: 0 };
  const costliest: Partial<Record<Metric, CostliestRing>> = {};
  const examples: Partial<Record<Metric | 'failure', Example>> = {};
  let failure: Failure | undefined;
  for (const findings of all) {
    for (const name of ['runs', 'explored', 'cutShort'] as const) counts[name] += findings[name];
    const records = metrics.filter(
      (metric) => (findings.costliest[metric]?.measured ?? -1) > (costliest[metric]?.measured ?? -1),
    );
    for (const metric of records)
      [costliest[metric], examples[metric]] = [findings.costliest[metric], findings.examples[metric]];
    // Of the runs that exceed a bound, the one to show is the costliest.
    if (findings.failure && (findings.failure.stopped || records.length > 0 || !failure)) {
      [failure, examples.failure] = [findings.failure, findings.examples.failure];
    }
    if (failure?.stopped) break;
  }
  return { ...counts, costliest, failure, examples };
}
