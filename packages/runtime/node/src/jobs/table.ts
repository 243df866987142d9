import {
  foldTable,
  planTable,
  runImpossibility,
  type ImpossibilityEntry,
  type Table,
  type TableRequest,
} from '@ringleader/experiments';
import { runOneTask } from '../pool/run-tasks.js';
import { defineTask } from '../pool/tasks.js';
import { completeUnits, listed, type WorkOptions } from '../pool/units.js';
import { withBundles } from '../users/bundles.js';
import { searchPartsOf, searchTask } from './search.js';

const planTask = defineTask('table/plan', (request: TableRequest, context) =>
  planTable(request, searchPartsOf(context)),
);

const impossibilityTask = defineTask(
  'table/impossibility',
  (entry: ImpossibilityEntry, { parts }) => runImpossibility(entry, parts),
  ({ algorithm }) => algorithm,
);

/** Table 1 with measured worst cases, on every core. */
export async function runTable(request: TableRequest, options: WorkOptions = {}): Promise<Table> {
  const bundled = await withBundles({
    ...options,
    uses: [...request.entries, ...request.impossibilities].map(({ algorithm }) => algorithm),
  });
  const plan = await runOneTask(planTask, request, bundled);
  const findings = await completeUnits(
    {
      task: searchTask,
      ...listed(
        plan.flatMap(({ search }) => search.units),
        ({ steps }) => steps,
      ),
    },
    bundled,
  );
  const refutations = await completeUnits(
    { task: impossibilityTask, ...listed(request.impossibilities) },
    { ...bundled, onShare: undefined },
  );
  return foldTable(plan, findings, refutations);
}
