import { InputError } from '@ringleader/core';
import {
  describeWork,
  HOPELESS_STEPS,
  mostMessages,
  overheadOfRun,
  whyTooCostly,
  workloadOf,
  workOf,
  type Work,
  type Workload,
} from '@ringleader/metrics';
import { classify, generateRing } from '@ringleader/ring';
import { escapeControls, formatCount, mention } from '@ringleader/text';
import { MOST_STATES_UNASKED } from './budget.js';
import { Runner } from './runner.js';
import type { SearchParts, SearchTerms } from './terms.js';

/** What storing one configuration costs, in the steps of a run. */
const STEPS_PER_STATE = 30;

interface RingWork extends Work {
  readonly workload: Workload;
  /** For its schedules, where they must all be searched, whatever the budget. */
  readonly exploringSteps: number;
}

/** No algorithm declares how many configurations it has, so one ring is searched for a moment. */
function statesOfRing(terms: SearchTerms, parts: SearchParts): number {
  const runner = new Runner(terms, parts, true);
  const instance = runner.instanceOf(generateRing('distinct', { n: terms.n }));
  if (!instance) return 0;
  runner.testPurity(instance);
  return runner.explore(instance, Math.min(MOST_STATES_UNASKED, terms.maxStates)).states;
}

/** What one ring counts for. A search makes for the costliest rings, so it is no less than the declared bound. */
export function workOfRing(terms: SearchTerms, parts: SearchParts, copies: number, explored: boolean): RingWork {
  const ring = generateRing('asymmetric', { n: terms.n, k: copies });
  const workload = workloadOf(parts.algorithm(terms.algorithm), { labels: ring.ranks, classes: classify(ring) }, terms);
  const { steps, sureSteps } = workOf(workload);
  return {
    workload,
    sureSteps,
    steps: Math.max(steps, Math.ceil(mostMessages(workload)) + overheadOfRun(terms.n)),
    exploringSteps: explored ? STEPS_PER_STATE * statesOfRing(terms, parts) : 0,
  };
}

export function refuseHopelessSearch(
  { workload, sureSteps, exploringSteps }: RingWork,
  rings: number,
  runs: number,
): void {
  const steps = runs * (sureSteps + exploringSteps);
  const job = `running ${escapeControls(workload.algorithm.name)} on ${formatCount(rings)} rings with n = ${formatCount(workload.size.n)}`;
  const why = whyTooCostly(workload) ?? (steps > HOPELESS_STEPS.job && `${job} takes ${describeWork(steps)}`);
  if (why) throw new InputError(`${why}; choose a smaller n, or give ${mention('force')}`);
}
