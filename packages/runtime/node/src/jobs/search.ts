import { endsSearch, foldSearch, type Search, type SearchPlan, type Worst } from '@ringleader/experiments';
import { runOneTask } from '../pool/run-tasks.js';
import { withBundles } from '../users/bundles.js';
import { completeUnits, listed, type WorkOptions } from './units.js';

/** The costliest rings for an algorithm, by name or path, found on every core. */
export async function runSearch(search: Search, options: WorkOptions = {}): Promise<Worst> {
  const bundled = await withBundles({ ...options, uses: [search.algorithm, search.scheduler] });
  const plan: SearchPlan = await runOneTask('planSearch', search, bundled);
  return foldSearch(
    plan,
    await completeUnits({ task: 'search', ...listed(plan.units, ({ steps }) => steps), endsWith: endsSearch }, bundled),
  );
}
