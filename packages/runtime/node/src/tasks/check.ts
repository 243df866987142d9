import {
  Checker,
  chooseApproach,
  refute,
  type Approach,
  type CheckHooks,
  type CheckOptions,
  type CheckUnit,
  type Refutation,
  type UnitResult,
} from '@ringleader/checker';
import type { Input } from '@ringleader/loader';
import { asPart, type Progress } from '@ringleader/metrics';
import { showRing } from '@ringleader/ring';
import { keptBetweenUnits, type TaskContext } from '../pool/context.js';
import { loadSubject } from './subject.js';

/** A check as plain data, with its parts by name or path. */
export interface CheckJob extends CheckOptions {
  readonly algorithm: string;
  readonly channel?: string;
}

export function hooksFor(context: TaskContext): CheckHooks {
  return { onRing: (ring) => context.at(() => `on the ring ${showRing(ring)}`) };
}

/** They tell how far a unit has got through its rings and their settings, whenever one of those takes long. */
export function hooksForUnit({ ring }: CheckJob, { count }: CheckUnit, context: TaskContext): CheckHooks {
  let [rings, setting, settings] = [0, 0, 1];
  const tell = (progress: Progress): void =>
    context.progress(asPart(rings - 1, count, asPart(setting, settings, progress)));
  return {
    ...hooksFor(context),
    onSetting(index, all) {
      setting = index;
      settings = all;
      if (index === 0 && rings < count) rings++;
      if (ring) tell({ done: 0 });
    },
    onStates: (done) => tell({ done }),
    onRun: tell,
  };
}

export function approachTask(job: CheckJob, context: TaskContext): { approach: Approach; files: Input[] } {
  return { approach: chooseApproach(loadSubject(job, context), job), files: context.parts.loadedFiles() };
}

// A checker remembers steps from each unit to the next.
const keptChecker = keptBetweenUnits<Checker>();

export function checkTask({ job, unit }: { job: CheckJob; unit: CheckUnit }, context: TaskContext): UnitResult {
  const checker = keptChecker(context, () => new Checker(loadSubject(job, context), job));
  return checker.checkUnit(unit, hooksForUnit(job, unit, context));
}

export type RefuteJob = NonNullable<Parameters<typeof refute>[1]> & { readonly algorithm: string };

export function refuteTask(job: RefuteJob, context: TaskContext): Refutation {
  return refute(loadSubject(job, context), job, { ...hooksFor(context), onRun: context.progress });
}
