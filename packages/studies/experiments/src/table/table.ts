import { type CostBound, type Metric, type Params, type RingClass } from '@ringleader/core';
import { METRICS, timeLowerBound } from '@ringleader/metrics';
import { DEFAULT_SEED, orderMatters, ownParams, refuseUnknownParams } from '@ringleader/model';
import type { Verdict } from '@ringleader/simulator';
import { groupsBy } from '../groups.js';
import { loadAll } from '../input.js';
import { coverageOf, type Coverage } from '../worst/coverage.js';
import { costliestOf, verdictOfSearch, type CostliestRing, type Findings } from '../worst/findings.js';
import { pairsOf } from '../worst/grid.js';
import { planSearch, type SearchPlan } from '../worst/plan.js';
import { foldSearch, type Worst } from '../worst/search.js';
import type { SearchParts } from '../worst/terms.js';
import type { ImpossibilityEntry, ImpossibilityRow } from './impossibility.js';

/** An algorithm of the table, by name or path. */
export interface TableEntry {
  readonly algorithm: string;
  /** Where the paper gives only an order of growth, such as `O(k²n²)`. */
  readonly orders?: Readonly<Partial<Record<Metric, string>>>;
}

/** Plain data. There is one part of the table for each n with each k. */
export interface TableRequest {
  readonly entries: readonly TableEntry[];
  readonly impossibilities: readonly ImpossibilityEntry[];
  readonly n: readonly number[];
  readonly k: readonly number[];
  /** Each goes to the algorithms that have it. */
  readonly params?: Params;
  readonly seed?: number;
  readonly tries?: number;
  readonly interleavings?: boolean;
  readonly force?: boolean;
}

/** What is known of a row before anything is run. */
interface RowHeading extends Pick<CostBound, 'formula' | 'basis'> {
  readonly algorithm: string;
  readonly title: string;
  /** Such as `U* ∩ K_k`. */
  readonly class: string;
  readonly metric: Metric;
  readonly n: number;
  readonly k: number;
  readonly order?: string;
  /** For time, where Ω(kn) binds the algorithm: (k − 2)n + 1. */
  readonly lowerBound?: number;
}

export interface TableRow extends RowHeading, CostliestRing, Coverage, Pick<Worst, 'bounds' | 'params' | 'waives'> {}

export interface PlannedSearch {
  readonly search: SearchPlan;
  readonly headings: readonly RowHeading[];
}

export interface Table {
  /** Every run held, and every construction refuted its algorithm. */
  readonly ok: boolean;
  readonly seed: number;
  readonly rows: readonly TableRow[];
  readonly impossibilities: readonly ImpossibilityRow[];
  /** The searches that met a ring on which their algorithm fails. One that it stopped gives no rows. */
  readonly failures: readonly Omit<Worst, 'examples'>[];
}

const CLASS_SYMBOLS: Readonly<Record<RingClass, string>> = {
  distinct: 'K_1',
  unique: 'U* ∩ K_k',
  asymmetric: 'A ∩ K_k',
  any: 'K_k',
};

function planEntry(
  { algorithm: source, orders }: TableEntry,
  n: number,
  k: number,
  request: TableRequest,
  parts: SearchParts,
): PlannedSearch[] {
  const algorithm = parts.algorithm(source);
  const { name, about, rings, knows, termination, randomised, costs } = algorithm;
  const all = METRICS.filter((metric) => metric !== 'memoryBits' || algorithm.stateBits !== undefined);
  const { seed, tries, interleavings, force } = request;
  const params = algorithm.params && ownParams(algorithm, request.params);
  // The proof needs a deterministic algorithm for all of U* ∩ K_k that is told nothing of n.
  const bindsTime =
    rings !== 'distinct' && termination === 'explicit' && !randomised && knows.every((known) => known === 'k');
  // Time has more schedules to tell apart than the other costs, which should not be given up with it.
  const groups = orderMatters({ assumptions: algorithm }) && !randomised ? all.map((metric) => [metric]) : [all];
  return groups.map((metrics) => ({
    search: planSearch({ algorithm: source, n, k, params, metrics, seed, tries, interleavings, force }, parts),
    headings: metrics.map((metric) => ({
      algorithm: name,
      title: about?.title ?? name,
      class: CLASS_SYMBOLS[rings],
      metric,
      n,
      k,
      order: orders?.[metric],
      formula: costs?.[metric]?.formula,
      basis: costs?.[metric]?.basis,
      lowerBound: metric === 'time' && bindsTime ? timeLowerBound(n, k) : undefined,
    })),
  }));
}

/** The searches for each entry, n and k. */
export function planTable(request: TableRequest, parts: SearchParts): PlannedSearch[] {
  const pairs = pairsOf(request.n, request.k);
  const sources = request.entries.map(({ algorithm }) => algorithm);
  const loaded = loadAll(sources, parts.algorithm);
  refuseUnknownParams(
    loaded.map(({ part }) => part),
    request.params,
  );
  const kept = loaded.map(({ source }) => request.entries[sources.indexOf(source)]);
  return pairs.flatMap(({ n, k }) => kept.flatMap((entry) => planEntry(entry, n, k, request, parts)));
}

/** Takes the findings of every search's units, in order. */
export function foldTable(
  plan: readonly PlannedSearch[],
  findings: readonly Findings[],
  impossibilities: readonly ImpossibilityRow[],
): Table {
  const left = [...findings];
  const searches = plan.map(({ search }) => foldSearch(search, left.splice(0, search.units.length)));
  const rows = searches.flatMap((search, place) =>
    plan[place].headings.flatMap((heading) => {
      const ring = costliestOf(search, heading.metric);
      const { bounds, params, waives } = search;
      return ring ? [{ ...heading, ...ring, ...coverageOf(search), bounds, params, waives }] : [];
    }),
  );
  const failed = searches.filter(({ failure }) => failure).map((search) => ({ ...search, examples: undefined }));
  const failures = groupsBy(failed, ['algorithm', 'n', 'k', 'failure']).map(([first]) => first);
  const ok = failures.length === 0 && impossibilities.every(({ outcome }) => outcome === 'refuted');
  return { ok, seed: searches.at(0)?.seed ?? DEFAULT_SEED, rows, impossibilities, failures };
}

export function verdictOfTable({ ok, failures, impossibilities }: Table): Verdict {
  const violated =
    failures.some((search) => verdictOfSearch(search) === 'violated') ||
    impossibilities.some(({ outcome }) => outcome === 'survived');
  return ok ? 'holds' : violated ? 'violated' : 'undecided';
}
