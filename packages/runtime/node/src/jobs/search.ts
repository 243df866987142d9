import type { Subject } from '@ringleader/checker';
import {
  endsSearch,
  foldSearch,
  planSearch,
  runSearchUnit,
  type Search,
  type SearchParts,
  type SearchUnit,
  type Worst,
} from '@ringleader/experiments';
import { guardAlgorithm } from '@ringleader/guard';
import { keptBetweenUnits, type TaskContext } from '../pool/context.js';
import { runOneTask } from '../pool/run-tasks.js';
import { defineTask } from '../pool/tasks.js';
import { completeUnits, listed, type WorkOptions } from '../pool/units.js';
import { withBundles } from '../users/bundles.js';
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

const planTask = defineTask('search/plan', (search: Search, context) => planSearch(search, searchPartsOf(context)));

export const searchTask = defineTask(
  'search',
  (unit: SearchUnit, context) =>
    onRings(context, (onRing) => runSearchUnit(unit, searchPartsOf(context), { onRing, onProgress: context.progress })),
  ({ terms }) => terms.algorithm,
);

/** The costliest rings for an algorithm, by name or path, found on every core. */
export async function runSearch(search: Search, options: WorkOptions = {}): Promise<Worst> {
  const bundled = await withBundles({ ...options, uses: [search.algorithm, search.scheduler] });
  const plan = await runOneTask(planTask, search, bundled);
  return foldSearch(
    plan,
    await completeUnits(
      { task: searchTask, ...listed(plan.units, ({ steps }) => steps), endsWith: endsSearch },
      bundled,
    ),
  );
}
