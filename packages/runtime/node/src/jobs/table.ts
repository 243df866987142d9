import { foldTable, type Table, type TableRequest } from '@ringleader/experiments';
import { runOneTask } from '../pool/run-tasks.js';
import { withBundles } from '../users/bundles.js';
import { completeUnits, listed, type WorkOptions } from './units.js';

/** Table 1 with measured worst cases, on every core. */
export async function runTable(request: TableRequest, options: WorkOptions = {}): Promise<Table> {
  const bundled = await withBundles({
    ...options,
    uses: [...request.entries, ...request.impossibilities].map(({ algorithm }) => algorithm),
  });
  const plan = await runOneTask('planTable', request, bundled);
  const findings = await completeUnits(
    {
      task: 'search',
      ...listed(
        plan.flatMap(({ search }) => search.units),
        ({ steps }) => steps,
      ),
    },
    bundled,
  );
  const refutations = await completeUnits(
    { task: 'impossibility', ...listed(request.impossibilities) },
    { ...bundled, onShare: undefined },
  );
  return foldTable(plan, findings, refutations);
}
