import type { Progress } from '@ringleader/metrics';
import { runTasks, type TaskOptions } from './run-tasks.js';
import type { Task } from './tasks.js';
import type { Bundles } from '../users/bundles.js';

interface Weighed<Unit> {
  /** They are gone through once, and no further than is needed. */
  readonly units: Iterable<Unit>;
  /** For progress alone, so the total may be an estimate. */
  readonly weigh: (unit: Unit) => number;
  readonly weight: number;
}

export interface Work<Input, Output> extends Weighed<Input> {
  readonly task: Task<Input, Output>;
  /** Whether this result makes the units after it needless. */
  readonly endsWith?: (result: Output) => boolean;
  /** Hears of each result, saved or new, in any order. */
  readonly onResult?: (unit: Input, result: Output) => void;
}

/** `done` is the weight of all finished units, and `share` is of the work that was left at the start. */
export interface JobProgress extends Required<Progress> {
  /** The sum of what the unfinished units have reported. */
  readonly underWay: number;
  /** In a check by behaviours, the size that it has come to. `done` then counts its runs. */
  readonly size?: number;
}

export interface WorkOptions extends Omit<TaskOptions, 'uses' | 'bundles' | 'inline' | 'descriptor' | 'onProgress'> {
  /** Called often. */
  readonly onShare?: (progress: JobProgress) => void;
}

/** For the units of a job, which must run the same code as its earlier stages. */
export type UnitOptions = Pick<TaskOptions, 'uses' | 'inline'> & { readonly bundles: Bundles };

export function listed<Unit>(units: readonly Unit[], weigh: (unit: Unit) => number = () => 1): Weighed<Unit> {
  return { units, weigh, weight: units.reduce((sum, unit) => sum + weigh(unit), 0) };
}

/** The results of the units in order, up to one that ends the work. Those in `saved` are not done again. */
export async function completeUnits<Input, Output>(
  { task, units, weigh, weight, endsWith = () => false, onResult }: Work<Input, Output>,
  options: WorkOptions & UnitOptions,
  saved: ReadonlyMap<number, Output> = new Map(),
  onDone?: (position: number, result: Output) => void,
): Promise<Output[]> {
  const results: Output[] = [];
  const given: { position: number; weight: number }[] = [];
  const unfinished = new Map<number, Input>();
  let [weightSaved, weightDone] = [0, 0];

  function* unsaved(): Generator<Input> {
    let position = -1;
    for (const unit of units) {
      const result = saved.get(++position);
      if (result === undefined) {
        unfinished.set(given.length, unit);
        given.push({ position, weight: weigh(unit) });
        yield unit;
        continue;
      }
      results[position] = result;
      onResult?.(unit, result);
      weightSaved += weigh(unit);
      if (endsWith(result)) return;
    }
  }

  const reports = new Map<number, Progress>();
  function tell(): void {
    let [weightUnderWay, underWay, atLeast] = [0, 0, false];
    for (const [turn, report] of reports) {
      weightUnderWay += given[turn].weight * (report.share ?? 0);
      underWay += report.done;
      atLeast ||= report.atLeast === true;
    }
    const share = Math.min(1, (weightDone + weightUnderWay) / Math.max(1, weight - weightSaved));
    options.onShare?.({
      done: weightSaved + weightDone,
      share,
      atLeast: atLeast && weightUnderWay > weightDone,
      underWay,
    });
  }
  function onProgress(progress: Progress, turn: number): void {
    reports.set(turn, progress);
    tell();
  }
  const fresh = runTasks(task, unsaved(), { ...options, onProgress }, (result, turn) => {
    onDone?.(given[turn].position, result);
    onResult?.(unfinished.get(turn) as Input, result);
    unfinished.delete(turn);
    weightDone += given[turn].weight;
    reports.delete(turn);
    tell();
  });
  let turn = 0;
  for await (const result of fresh) {
    const { position } = given[turn++];
    results[position] = result;
    if (endsWith(result)) return results.slice(0, position + 1);
  }
  return results;
}
