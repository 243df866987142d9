import type { Subject } from '@ringleader/checker';
import {
  planSearch,
  planSweep,
  planTable,
  runImpossibility,
  runSearchUnit,
  runSweepUnit,
  type Findings,
  type Grid,
  type ImpossibilityEntry,
  type ImpossibilityRow,
  type PlannedSearch,
  type Search,
  type SearchParts,
  type SearchPlan,
  type SearchUnit,
  type SweepPlan,
  type SweepRow,
  type SweepUnit,
  type TableRequest,
} from '@ringleader/experiments';
import { guardAlgorithm } from '@ringleader/guard';
import type { Input } from '@ringleader/loader';
import { keptBetweenUnits, type TaskContext } from '../pool/context.js';
import { onRings } from './place.js';
import { loadSubject } from './subject.js';

const keptSubjects = keptBetweenUnits<Map<string, Subject>>();

/** A user's file is loaded as a check loads it, so that its purity can be tested. */
function searchPartsOf(context: TaskContext): SearchParts {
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

// Planning is a task too, since it loads users' files and calls their cost functions.
export function planSweepTask(grid: Grid, { parts }: TaskContext): { plan: SweepPlan; files: Input[] } {
  return { plan: planSweep(grid, parts), files: parts.loadedFiles() };
}

export const planSearchTask = (search: Search, context: TaskContext): SearchPlan =>
  planSearch(search, searchPartsOf(context));
export const planTableTask = (request: TableRequest, context: TaskContext): PlannedSearch[] =>
  planTable(request, searchPartsOf(context));

export const impossibilityTask = (entry: ImpossibilityEntry, { parts }: TaskContext): ImpossibilityRow =>
  runImpossibility(entry, parts);

export const sweepTask = (unit: SweepUnit, context: TaskContext): Promise<SweepRow[]> =>
  onRings(context, (onRing) => runSweepUnit(unit, context.parts, onRing, context.progress));

export const searchTask = (unit: SearchUnit, context: TaskContext): Promise<Findings> =>
  onRings(context, (onRing) => runSearchUnit(unit, searchPartsOf(context), { onRing, onProgress: context.progress }));
