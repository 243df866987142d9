// An exhaustive search with one run for all the rings that behave alike. Only the costliest go to the simulator.
import {
  addRings,
  BEHAVIOURS_FROM,
  obstacleIn,
  whyEveryRing,
  type Behaviour,
  type Behaviours,
  type Part,
} from '@ringleader/checker';
import { NoVerdict, type Algorithm, type Metric } from '@ringleader/core';
import { claimsMadeBy } from '@ringleader/model';
import type { Ring, RingFamily } from '@ringleader/ring';
import { mention } from '@ringleader/text';
import { BEHAVIOURS_OF_A_SEARCH } from './budget.js';
import type { Findings } from './findings.js';
import type { RecordKeeper } from './record-keeper.js';
import { Runner } from './runner.js';
import type { SearchHooks, SearchParts, SearchTerms } from './terms.js';

/** Enough that the few runs in the simulator, and their tests of purity, are a small share of a unit. */
const BEHAVIOURS_OF_A_UNIT = 50_000;
/** Of the number of units. */
const MOST_DOUBLINGS = 14;
/** An estimate that takes more runs has so many settings that the search is far over its budget. */
const MOST_RUNS_OF_AN_ESTIMATE = 300_000;
/** Of one behaviour that the tables cannot follow: some seconds of runs. */
const MOST_RINGS_ONE_BY_ONE = 1_000_000;

export interface BehaviourPlan {
  /** Missing if the search does not go by behaviours. */
  readonly parts?: readonly Part[];
  readonly runs?: number;
  /** Why it cannot, where that is not for their number. */
  readonly whyEveryRing?: string;
}

/** For an algorithm of which one run settles every schedule. With `atAnyCost`, the budget does not count. */
export function planBehaviours(
  terms: SearchTerms,
  parts: SearchParts,
  family: RingFamily,
  atAnyCost: boolean,
): BehaviourPlan {
  const { n, everyRing, behavioursFrom = BEHAVIOURS_FROM } = terms;
  if (everyRing || n < behavioursFrom) return {};
  const algorithm = parts.algorithm(terms.algorithm);
  // No search looks at whole configurations.
  const claims = claimsMadeBy(algorithm).filter((claim) => claim !== 'invariants');
  let obstacle = whyEveryRing(algorithm, claims, true, n, family);
  if (obstacle !== undefined) return { whyEveryRing: obstacle };
  let tried = 0;
  const runs = new Runner(terms, parts, false)
    .behavioursOf(family)
    .estimate(n, (behaviour) => !(obstacle = obstacleIn(behaviour)) && ++tried < MOST_RUNS_OF_AN_ESTIMATE);
  if (!runs || (runs > BEHAVIOURS_OF_A_SEARCH && !atAnyCost)) return { whyEveryRing: obstacle };
  const of = 2 ** Math.min(MOST_DOUBLINGS, Math.max(0, Math.ceil(Math.log2(runs / BEHAVIOURS_OF_A_UNIT))));
  return { runs, parts: Array.from({ length: of }, (_, index) => ({ n, index, of })) };
}

interface Learnt {
  readonly key: string;
  readonly runner: Runner;
  readonly behaviours: Behaviours;
  hooks: SearchHooks;
}

/** The units of one search share the steps that they have learnt, which changes no result. */
const learnt = new WeakMap<Algorithm, Learnt>();

function learntFor(terms: SearchTerms, family: RingFamily, parts: SearchParts, hooks: SearchHooks): Learnt {
  const algorithm = parts.subject?.(terms.algorithm).algorithm ?? parts.algorithm(terms.algorithm);
  const key = JSON.stringify([terms, family]);
  const known = learnt.get(algorithm);
  if (known?.key === key) return Object.assign(known, { hooks });
  const runner = new Runner(terms, parts, true);
  const made: Learnt = {
    key,
    runner,
    hooks,
    behaviours: runner.behavioursOf(family, (ring) => made.hooks.onRing?.(ring)),
  };
  learnt.set(algorithm, made);
  return made;
}

/** Returns false if one of them ends the search. */
function runEachRingOf(behaviour: Behaviour, keeper: RecordKeeper): boolean {
  let tried = 0;
  return behaviour.order.forEachExtension((ranks) => {
    if (++tried === 2 && behaviour.order.countExtensions() > MOST_RINGS_ONE_BY_ONE)
      throw new NoVerdict(
        `too many rings like it would have to be run one by one; use ${mention({ method: 'local' })}`,
      );
    keeper.run(behaviour.ring(ranks));
    return !keeper.stopped;
  });
}

export function searchBehaviours(
  { terms, part, family }: { terms: SearchTerms; part: Part; family: RingFamily },
  parts: SearchParts,
  keeper: RecordKeeper,
  hooks: SearchHooks,
): Findings {
  const { runner, behaviours } = learntFor(terms, family, parts, hooks);
  const records = new Map<Metric, { cost: number; ring: Ring }>();
  let overBound: Ring | undefined;
  let runs = 0;
  const rings = behaviours.forEachIn(part, (behaviour) => {
    runs++;
    if (behaviour.doubt) {
      runner.confirmSteps();
      return runEachRingOf(behaviour, keeper);
    }
    if (!behaviour.isWithinBounds) overBound ??= behaviour.ring();
    for (const metric of terms.metrics) {
      const cost = behaviour.cost(metric);
      if (cost > (records.get(metric)?.cost ?? -1)) records.set(metric, { cost, ring: behaviour.ring() });
    }
    return true;
  });
  runner.confirmSteps();
  // A figure is reported only once the simulator has measured it too.
  for (const [metric, { cost, ring }] of records)
    if (!keeper.stopped && (keeper.run(ring)[metric] ?? cost) < cost) runner.refuseAsImpure();
  if (overBound && !keeper.stopped) keeper.run(overBound);
  return { ...keeper.conclude(), runs, rings: addRings(rings, keeper.stopped ? 1 : 0) };
}
