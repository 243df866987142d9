import type { Subject } from '@ringleader/checker';
import {
  endsSearch,
  foldSearch,
  planSearch,
  runSearchUnit,
  type Search,
  type SearchParts,
  type SearchPlan,
  type SearchUnit,
  type Worst,
} from '@ringleader/experiments';
import { guardAlgorithm } from '@ringleader/guard';
import { keptBetweenUnits, type TaskContext } from '../pool/context.js';
import { runOneTask } from '../pool/run-tasks.js';
import { defineTask } from '../pool/tasks.js';
import { completeUnits, listed, type JobProgress, type WorkOptions } from '../pool/units.js';
import { withBundles } from '../users/bundles.js';
import { testLabelsOfCells } from '../users/order-only.js';
import { loadSubject } from '../users/subject.js';
import { onRings } from './hooks.js';

const keptSubjects = keptBetweenUnits<Map<string, Subject>>();

/** A user's file is loaded as a check loads it, so that its purity can be tested. */
export function searchPartsOf(context: TaskContext): SearchParts {
  const known = keptSubjects(context, () => new Map());
  function subject(algorithm: string): Subject {
    const found = known.get(algorithm) ?? loadSubject({ algorithm }, context);
    known.set(algorithm, found);
    return found;
  }
  return {
    ...context.parts,
    subject,
    algorithm(name) {
      const { algorithm, watch, trusted } = subject(name);
      return trusted ? algorithm : guardAlgorithm(algorithm, watch);
    },
  };
}

const planTask = defineTask('search/plan', async (searches: readonly Search[], context) => {
  const parts = searchPartsOf(context);
  const plans = searches.map((search) => planSearch(search, parts));
  const cells = plans.map(({ n, k, params }, i) => {
    const name = searches[i].algorithm;
    return { name, algorithm: parts.algorithm(name), n, k, params };
  });
  await testLabelsOfCells(cells, context);
  return plans;
});

export const searchTask = defineTask(
  'search',
  (unit: SearchUnit, context) =>
    onRings(context, (onRing) => runSearchUnit(unit, searchPartsOf(context), { onRing, onProgress: context.progress })),
  ({ terms }) => terms.algorithm,
);

export interface SearchOptions extends WorkOptions {
  /** Called before anything is run, so it can still refuse. */
  readonly onPlan?: (plans: readonly SearchPlan[]) => void | Promise<void>;
}

const weightOf = ({ units }: SearchPlan): number => units.reduce((sum, { steps }) => sum + steps, 0);

/** One search after another, once all of them are planned. A failed election ends only its own. */
export async function runSearches(
  searches: readonly Search[],
  { onPlan, onShare, ...options }: SearchOptions = {},
): Promise<Worst[]> {
  const uses = searches.flatMap(({ algorithm, generator, scheduler }) => [algorithm, generator, scheduler]);
  const bundled = await withBundles({ ...options, uses });
  const plans = await runOneTask(planTask, searches, bundled);
  await onPlan?.(plans);
  const whole = plans.reduce((sum, plan) => sum + weightOf(plan), 0);
  const found: Worst[] = [];
  let before = 0;
  for (const plan of plans) {
    const weight = weightOf(plan);
    const tell = (progress: JobProgress): void =>
      onShare?.({ ...progress, done: before + progress.done, share: (before + weight * progress.share) / whole });
    const work = { task: searchTask, ...listed(plan.units, ({ steps }) => steps), endsWith: endsSearch };
    found.push(foldSearch(plan, await completeUnits(work, { ...bundled, onShare: tell })));
    before += weight;
  }
  return found;
}

/**
 * The costliest rings for an algorithm, by name or path, found on every core.
 * @public
 */
export async function runSearch(search: Search, options?: SearchOptions): Promise<Worst> {
  return (await runSearches([search], options))[0];
}
