import { Checker, type CheckUnit, type UnitResult } from '@ringleader/checker';
import { ownConstructs } from '../coverage/lines.js';
import { CoverageMeter } from '../coverage/meter.js';
import { keptBetweenUnits, type TaskContext } from '../pool/context.js';
import { hooksForUnit, type CheckJob } from './check.js';
import { loadSubject } from './subject.js';

export interface CoveredUnit extends UnitResult {
  /** Those of `ownConstructs` that ran for the first time in this thread, by their indices. */
  readonly firstRan: readonly number[];
}

type CheckOneUnit = (unit: CheckUnit) => CoveredUnit;

async function coveringChecker(job: CheckJob, context: TaskContext): Promise<CheckOneUnit> {
  const bundles = [...context.parts.bundles.values()];
  const waiting = new Map((await ownConstructs(bundles)).entries());
  const meter = new CoverageMeter(bundles);
  const checker = new Checker({ ...loadSubject(job, context), outsideCoverage: meter.outsideCoverage }, job);
  return (unit) => {
    const result = checker.checkUnit(unit, hooksForUnit(job, unit, context));
    const ran = meter.read();
    const firstRan = [...waiting].flatMap(([index, { bundle, offset }]) => (ran[bundle][offset] ? index : []));
    for (const index of firstRan) waiting.delete(index);
    return { ...result, firstRan };
  };
}

const keptChecker = keptBetweenUnits<Promise<CheckOneUnit>>();

/** A unit of a check, with what ran in it. */
export async function coverageTask(
  { job, unit }: { job: CheckJob; unit: CheckUnit },
  context: TaskContext,
): Promise<CoveredUnit> {
  const checkUnit = await keptChecker(context, () => coveringChecker(job, context));
  return checkUnit(unit);
}
