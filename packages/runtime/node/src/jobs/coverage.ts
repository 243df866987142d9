import { Checker, type CheckUnit, type UnitResult } from '@ringleader/checker';
import { InputError } from '@ringleader/core';
import type { Bundle } from '@ringleader/loader';
import { mention } from '@ringleader/text';
import { linesNeverRun, ownConstructs, type UnrunLine } from '../coverage/lines.js';
import { CoverageMeter } from '../coverage/meter.js';
import { keptBetweenUnits, type TaskContext } from '../pool/context.js';
import { defineTask } from '../pool/tasks.js';
import { completeUnits, type UnitOptions, type Work, type WorkOptions } from '../pool/units.js';
import { isProgram, type Bundles } from '../users/bundles.js';
import { loadSubject } from '../users/subject.js';
import { hooksForUnit, type UnitOfCheck } from './hooks.js';

interface CoveredUnit extends UnitResult {
  /** Those of `ownConstructs` that ran for the first time in this thread, by their indices. */
  readonly firstRan: readonly number[];
}

type CheckOneUnit = (unit: CheckUnit) => CoveredUnit;

function sourcesIn(bundles: Bundles): Bundle[] {
  return [...bundles.values()].map((bundle) => {
    if (isProgram(bundle)) throw new InputError(`${mention('coverage')} is only for TypeScript and JavaScript`);
    return bundle;
  });
}

async function coveringChecker({ job, approach }: UnitOfCheck, context: TaskContext): Promise<CheckOneUnit> {
  const bundles = sourcesIn(context.parts.bundles);
  const waiting = new Map((await ownConstructs(bundles)).entries());
  const meter = new CoverageMeter(bundles);
  const checker = new Checker({ ...loadSubject(job, context), outsideCoverage: meter.outsideCoverage }, job, approach);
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
const coverageTask = defineTask('coverage', async (request: UnitOfCheck, context): Promise<CoveredUnit> => {
  const checkUnit = await keptChecker(context, () => coveringChecker(request, context));
  return checkUnit(request.unit);
});

export async function completeWithCoverage(
  work: Omit<Work<UnitOfCheck, UnitResult>, 'task'>,
  options: WorkOptions & UnitOptions,
): Promise<{ units: UnitResult[]; neverRan: UnrunLine[] }> {
  const bundles = sourcesIn(options.bundles);
  const units = await completeUnits<UnitOfCheck, CoveredUnit>({ ...work, task: coverageTask }, options);
  const constructs = await ownConstructs(bundles);
  return { units, neverRan: linesNeverRun(constructs, new Set(units.flatMap(({ firstRan }) => firstRan))) };
}
