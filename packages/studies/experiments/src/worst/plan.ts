import { InputError, type Algorithm, type Bounds } from '@ringleader/core';
import { estimateEffort, HOPELESS_STEPS, labelBitsFor, mostMessages, sizeOf, whyTooCostly } from '@ringleader/metrics';
import { DEFAULT_SEED, paramsOf } from '@ringleader/model';
import { checkRingSize, estimateRings, forEachRing, type RingFamily } from '@ringleader/ring';
import { escapeControls, formatCount, mention } from '@ringleader/text';
import { describeWork, effortOfRun, overheadOfRun, sampleRing, STEPS_PER_SECOND, STEPS_PER_UNIT } from '../effort.js';
import { requireCounts } from '../input.js';
import type { Climb } from './climb.js';
import { planDepth } from './depth.js';
import { costsDependOnSchedule, type Depth, type SearchParts, type SearchTerms } from './terms.js';

export const SEARCH_METHODS = ['exhaustive', 'local'] as const;
export type SearchMethod = (typeof SEARCH_METHODS)[number];

/** Plain data. Unless given, k is 2 for an algorithm that is told it, and otherwise limits nothing. */
export interface Search extends Omit<SearchTerms, 'k' | 'seed'>, Partial<Pick<SearchTerms, 'k' | 'seed'>> {
  /** Unless given, `exhaustive` where that takes seconds. */
  readonly method?: SearchMethod;
  /** The most rings that a local search tries for each metric. Unless given, it suits the size and the costs. */
  readonly tries?: number;
  /** Tries every schedule, direction of the ports and set of initiators, even where that takes more than seconds. */
  readonly interleavings?: boolean;
  /** Plans a search that would be refused as hopeless. */
  readonly force?: boolean;
}

/** So many rings in the order of enumeration. */
interface Stretch {
  readonly family: RingFamily;
  readonly from: readonly number[];
  readonly rings: number;
}

/** `steps` is an estimate of its work. */
export type SearchUnit = { readonly terms: SearchTerms; readonly depth: Depth; readonly steps: number } & (
  { readonly stretch: Stretch } | { readonly climb: Climb }
);

export interface SearchPlan extends Pick<SearchTerms, 'n' | 'k' | 'metrics' | 'params' | 'seed'> {
  readonly algorithm: string;
  /** What the processes are told, if they are told bounds. Other bounds may cost more. */
  readonly bounds?: Bounds;
  readonly family: RingFamily;
  readonly method: SearchMethod;
  /** No execution on any ring of the class costs more. A plan only means to show that: the result says if it did. */
  readonly worstCase: boolean;
  /** Every schedule of each ring that is tried: by a search, or because one run settles them all. */
  readonly everySchedule: boolean;
  /** That of the single runs. */
  readonly scheduler: string;
  /** Null unless the ring is unoriented. */
  readonly everyDirection: boolean | null;
  /** Null unless the algorithm is told who initiates. Where it is false, every process does. */
  readonly everyInitiatorSet: boolean | null;
  /** Each run has one fall of the coins. */
  readonly randomised: boolean;
  readonly units: readonly SearchUnit[];
}

const CLIMBS = 8;
const LEAST_TRIES = 25 * CLIMBS;
const EXHAUSTIVE_STEPS = 10 * STEPS_PER_SECOND;
const LOCAL_STEPS = 50 * STEPS_PER_SECOND;
// Past this size no class can be enumerated, and even counting its rings is slow.
const LARGEST_COUNTED = 20;

function stretchesOf(n: number, family: RingFamily, rings: number): Stretch[] {
  const stretches: Stretch[] = [];
  let seen = 0;
  forEachRing(n, family, (ranks) => {
    if (seen++ % rings === 0) stretches.push({ family, from: [...ranks], rings });
  });
  return stretches;
}

function checkSearch({ n, k = 1, tries = 1, metrics, bounds }: Search, algorithm: Algorithm): void {
  checkRingSize(n);
  requireCounts('k', [k]);
  requireCounts('tries', [tries]);
  if (metrics.includes('memoryBits') && !algorithm.stateBits) {
    throw new InputError(
      `${escapeControls(algorithm.name)} does not declare stateBits, so its memory cannot be measured`,
    );
  }
  if (bounds && (bounds.min > n || bounds.max < n)) {
    throw new InputError(`the bounds ${bounds.min},${bounds.max} must enclose n = ${formatCount(n)}`);
  }
}

/** Chooses the method and lists the work. It may try a few rings to size it, and refuses what is hopeless. */
export function planSearch(search: Search, parts: SearchParts): SearchPlan {
  const algorithm = parts.algorithm(search.algorithm);
  checkSearch(search, algorithm);
  const { n, scheduler, bounds, maxMessages, maxStates, metrics, seed = DEFAULT_SEED } = search;
  const schedulerName = parts.scheduler(scheduler ?? 'synchronous').name;
  const { rings } = algorithm;
  const k = search.k ?? (algorithm.knows.includes('k') ? 2 : rings === 'distinct' ? 1 : n);
  const params = (algorithm.params ?? search.params) && paramsOf(algorithm, search.params);
  const terms: SearchTerms = {
    algorithm: search.algorithm,
    metrics,
    scheduler,
    n,
    k,
    bounds,
    params,
    seed,
    maxMessages,
    maxStates,
  };
  const family = { rings, k };

  const told = { n, k, bounds: bounds ?? { min: n, max: n }, params };
  const size = sizeOf(algorithm, told, labelBitsFor(n));
  const copies = rings === 'distinct' ? 1 : Math.min(k, n);
  const workload = { algorithm, size, ...sampleRing('asymmetric', n, copies) };
  const effort = effortOfRun(workload, maxMessages);
  // A search makes for the costliest rings, so it is planned for them.
  const steps = Math.max(effort.steps, Math.ceil(mostMessages(workload)) + overheadOfRun(n));
  const classSize = n <= LARGEST_COUNTED ? estimateRings(n, family) : Infinity;
  const method = search.method ?? (classSize * steps <= EXHAUSTIVE_STEPS ? 'exhaustive' : 'local');
  // A ring has about n² neighbours, and a climb must meet the few good ones several times over.
  const patience = 1000 + 3 * n * n;
  const tries = search.tries ?? Math.max(LEAST_TRIES, Math.min(CLIMBS * 5 * patience, Math.floor(LOCAL_STEPS / steps)));

  if (method === 'exhaustive' && classSize > 1e10) {
    throw new InputError(
      `there are too many rings with n = ${formatCount(n)} to run them all; use ${mention({ method: 'local' })}`,
    );
  }
  const exhaustive = method === 'exhaustive';
  const climbs = Math.min(CLIMBS, tries);
  const runs = exhaustive ? classSize : tries * metrics.length;
  const unitCount = exhaustive ? Math.ceil((runs * steps) / STEPS_PER_UNIT) : climbs * metrics.length;
  const breadth = { exhaustive, rings: runs, units: unitCount, stepsPerRun: effort.sureSteps };
  const { depth, moreSteps } = planDepth(terms, parts, breadth, search.interleavings);
  if (!search.force) {
    const remedy = `choose a smaller n, or give ${mention('force')}`;
    const tooCostly = whyTooCostly(workload, estimateEffort(workload, maxMessages));
    if (tooCostly !== undefined) throw new InputError(`${tooCostly}; ${remedy}`);
    const sure = runs * (effort.sureSteps + moreSteps);
    const work = `running ${escapeControls(algorithm.name)} on ${formatCount(runs)} rings with n = ${formatCount(n)}`;
    if (sure > HOPELESS_STEPS) throw new InputError(`${work} takes ${describeWork(sure)} of one core; ${remedy}`);
  }

  const unitOf = (count: number): Pick<SearchUnit, 'terms' | 'depth' | 'steps'> => ({
    terms,
    depth,
    steps: count * (effort.steps + moreSteps),
  });
  const ringsPerUnit = Math.min(classSize, Math.ceil(STEPS_PER_UNIT / (steps + moreSteps)));
  const units: SearchUnit[] = exhaustive
    ? stretchesOf(n, family, ringsPerUnit).map((stretch) => ({ ...unitOf(stretch.rings), stretch }))
    : metrics.flatMap((metric) =>
        Array.from({ length: climbs }, (_, index) => ({
          ...unitOf(tries / climbs),
          climb: { metric, index, copies, tries: Math.floor(tries / climbs), patience },
        })),
      );
  const { name, links, knows, randomised = false } = algorithm;
  return {
    ...{ algorithm: name, n, k, metrics, params, seed, family, method },
    bounds: knows.includes('bounds') ? told.bounds : undefined,
    worstCase: depth.decisive,
    everySchedule: !randomised && (depth.explores === 'all' || !costsDependOnSchedule(algorithm)),
    scheduler: schedulerName,
    everyDirection: links === 'unoriented' ? depth.everySetting : null,
    everyInitiatorSet: knows.includes('initiator') ? depth.everySetting : null,
    randomised,
    units,
  };
}
