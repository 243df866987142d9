import type { Part } from '@ringleader/checker';
import { goalOf, InputError, type Algorithm, type Bounds, type Goal } from '@ringleader/core';
import { STEPS_PER_UNIT } from '@ringleader/metrics';
import { DEFAULT_SEED, orderMatters, paramsOf } from '@ringleader/model';
import { checkRingSize, estimateRings, stretchesOf, type RingFamily, type Stretch } from '@ringleader/ring';
import { escapeControls, formatCount, mention } from '@ringleader/text';
import { requireCounts } from '../input.js';
import { planBehaviours } from './behaviours.js';
import { DEFAULT_STATES_PER_RING, LARGEST_LISTED, shareOfStates, STEPS_OF_A_SEARCH } from './budget.js';
import { CLIMBS, planClimbs, triesWithin, type Climb } from './climb.js';
import { drawingOf, MOST_DRAWS_UNASKED, planDraws, type Drawing, type Draws } from './draws.js';
import { refuseHopelessSearch, workOfRing } from './hopeless.js';
import { countSettings, type Depth, type SearchParts, type SearchTerms } from './terms.js';

export const SEARCH_METHODS = ['exhaustive', 'local'] as const;
type SearchMethod = (typeof SEARCH_METHODS)[number];
type Defaulted = 'k' | 'seed' | 'maxStates';

/** Plain data. Unless given, k is 2 for an algorithm that is told it, and otherwise limits nothing. */
export interface Search extends Omit<SearchTerms, Defaulted>, Partial<Pick<SearchTerms, Defaulted>> {
  /** Unless given, `exhaustive` where that fits the budget. */
  readonly method?: SearchMethod;
  /** A name or a path. Only its rings are tried. It is given k, or else 2, or 1 where labels must be distinct. */
  readonly generator?: string;
  /** The most rings that are drawn from a generator, or that a local search tries for each metric. Unless given, as many as fit the budget. */
  readonly tries?: number;
  /** Plans a search that would be refused as hopeless. */
  readonly force?: boolean;
}

/** Where the rings of a unit come from. An exhaustive search has the first two kinds. */
type Rings =
  | { readonly part: Part; readonly family: RingFamily }
  | { readonly stretch: Stretch; readonly family: RingFamily }
  | { readonly climb: Climb }
  | { readonly draws: Draws };

export type SearchUnit = Rings & {
  readonly terms: SearchTerms;
  readonly depth: Depth;
  /** Its weight in a job's progress. */
  readonly steps: number;
};

export interface SearchPlan extends Pick<SearchTerms, 'algorithm' | 'n' | 'k' | 'metrics' | 'params' | 'seed'> {
  /** What the processes are told, if they are told bounds. Other bounds may cost more. */
  readonly bounds?: Bounds;
  readonly waives?: Goal['waives'];
  readonly family: RingFamily;
  readonly method: SearchMethod | 'generated';
  /** Where the method is `generated`: its name, and the k that it is given. */
  readonly generator?: Pick<Drawing, 'name' | 'k'>;
  /** Why a local search could not go through all the behaviours, where that is not for their number. */
  readonly whyEveryRing?: string;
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

/** Merely to list so many rings takes many minutes, so no search of them is planned, even by force. */
const MOST_RINGS = 1e10;

function whyInvalid(search: Search, algorithm: Algorithm): string | undefined {
  const { name, randomised } = algorithm;
  const { n, metrics, bounds, scheduler, interleavings } = search;
  if (metrics.includes('memoryBits') && !algorithm.stateBits)
    return `${escapeControls(name)} does not declare stateBits, so its memory cannot be measured`;
  if (bounds && (bounds.min > n || bounds.max < n))
    return `the bounds ${bounds.min},${bounds.max} must enclose n = ${formatCount(n)}`;
  if (search.generator !== undefined && search.method !== undefined)
    return `${mention('generator')} chooses the rings, so it does not go with ${mention('method')}`;
  if (!interleavings) return undefined;
  const option = mention('interleavings');
  if (scheduler !== undefined) return `${option} tries every schedule, so it does not go with ${mention('scheduler')}`;
  if (n > LARGEST_LISTED) return `${option} is for at most ${LARGEST_LISTED} processes`;
  if (!randomised) return undefined;
  return `${escapeControls(name)} flips coins, so it need have no worst case. A check of one ring with ${mention('odds')} gives its expected costs under the worst schedule`;
}

function termsOf(search: Search, algorithm: Algorithm): SearchTerms {
  const { n, tries = 1, seed = DEFAULT_SEED, maxStates = DEFAULT_STATES_PER_RING } = search;
  const k = search.k ?? (algorithm.knows.includes('k') ? 2 : algorithm.rings === 'distinct' ? 1 : n);
  checkRingSize(n);
  requireCounts('k', [k]);
  requireCounts('tries', [tries]);
  const invalid = whyInvalid(search, algorithm);
  if (invalid !== undefined) throw new InputError(invalid);
  const params = (algorithm.params ?? search.params) && paramsOf(algorithm, search.params);
  return { ...search, k, seed, maxStates, params };
}

function drawingFor(
  { generator, n, k = 2, seed }: Search,
  { rings }: Algorithm,
  parts: SearchParts,
): Drawing | undefined {
  return generator === undefined
    ? undefined
    : drawingOf(generator, { n, k: rings === 'distinct' ? 1 : k, seed }, parts);
}

/** Chooses the method and the depth that fit the budget, and lists the work. It refuses what is hopeless. */
export function planSearch(search: Search, parts: SearchParts): SearchPlan {
  const algorithm = parts.algorithm(search.algorithm);
  const drawing = drawingFor(search, algorithm, parts);
  const terms = termsOf({ ...search, n: drawing?.size ?? search.n }, algorithm);
  const { n, k, metrics, params, seed, maxStates, bounds = { min: n, max: n }, interleavings = false } = terms;
  const { name, rings, links, knows, randomised = false } = algorithm;
  const scheduler = parts.scheduler(terms.scheduler ?? 'synchronous').name;
  const family = { rings, k };
  const copies = rings === 'distinct' ? 1 : Math.min(k, n);
  const settled = !randomised && !orderMatters({ assumptions: algorithm });
  const explores = !randomised && !settled && terms.scheduler === undefined && n <= LARGEST_LISTED;
  const work = workOfRing(terms, parts, copies, explores && interleavings);

  const classSize = n <= LARGEST_LISTED ? estimateRings(n, family) : Infinity;
  const mayUseBehaviours = settled && !drawing && search.method !== 'local';
  const behaviours = mayUseBehaviours ? planBehaviours(terms, parts, family, search.method === 'exhaustive') : {};
  const fitting = behaviours.parts || classSize * work.steps <= STEPS_OF_A_SEARCH ? 'exhaustive' : 'local';
  const method = drawing ? 'generated' : (search.method ?? fitting);
  const exhaustive = method === 'exhaustive';
  if (exhaustive && (behaviours.runs ?? classSize) > MOST_RINGS) {
    throw new InputError(
      `there are too many rings with n = ${formatCount(n)} to run them all; use ${mention({ method: 'local' })}`,
    );
  }
  const tries = search.tries ?? triesWithin(STEPS_OF_A_SEARCH / work.steps, n);
  const draws = drawing?.atRandom ? (search.tries ?? Math.min(tries, MOST_DRAWS_UNASKED)) : 1;
  const ringCount = exhaustive ? (behaviours.runs ?? classSize) : drawing ? draws : tries * metrics.length;
  // The number of behaviours is that of all the settings together.
  const settings = behaviours.parts ? 1 : countSettings(algorithm, n);
  const everySetting =
    settings === 1 || interleavings || (n <= LARGEST_LISTED && ringCount * settings * work.steps <= STEPS_OF_A_SEARCH);
  const runs = ringCount * (everySetting ? settings : 1);
  if (!search.force && !behaviours.parts) refuseHopelessSearch(work, ringCount, runs);

  const steps = runs * (work.steps + work.exploringSteps);
  const ringsPerUnit = Math.ceil(ringCount / Math.max(CLIMBS, steps / STEPS_PER_UNIT));
  const sources: Rings[] = exhaustive
    ? (behaviours.parts?.map((part) => ({ part, family })) ??
      Array.from(stretchesOf(n, family, ringsPerUnit), (stretch) => ({ stretch, family })))
    : drawing
      ? planDraws(drawing, draws, ringsPerUnit).map((each) => ({ draws: each }))
      : planClimbs(metrics, copies, tries).map((climb) => ({ climb }));
  const depth: Depth = {
    everySetting,
    settled,
    needsPurity: explores || (exhaustive && settled && everySetting),
    statesOfEach: !explores ? 0 : interleavings ? maxStates : shareOfStates(runs, maxStates),
    statesOfCostliest: explores ? shareOfStates(sources.length, maxStates) : 0,
  };
  return {
    ...{ algorithm: name, n, k, metrics, params, seed, family, method, scheduler, randomised },
    waives: goalOf(algorithm).waives,
    whyEveryRing: exhaustive ? undefined : behaviours.whyEveryRing,
    generator: drawing && { name: drawing.name, k: drawing.k },
    bounds: knows.includes('bounds') ? bounds : undefined,
    everyDirection: links === 'unoriented' ? everySetting : null,
    everyInitiatorSet: knows.includes('initiator') ? everySetting : null,
    units: sources.map((source) => ({ ...source, terms, depth, steps: steps / sources.length })),
  };
}
