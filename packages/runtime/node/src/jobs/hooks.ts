import { ringsIn, type Approach, type CheckHooks, type CheckUnit } from '@ringleader/checker';
import { NoVerdict } from '@ringleader/core';
import { asPart, type Progress } from '@ringleader/metrics';
import { showRing, type Ring } from '@ringleader/ring';
import type { TaskContext } from '../pool/context.js';
import type { CheckJob } from '../users/subject.js';

/** Does some work that announces each ring as it comes to it, and names the ring if the work hangs or floods. */
export async function onRings<Result>(
  context: TaskContext,
  work: (announce: (ring: Ring) => void) => Result | Promise<Result>,
): Promise<Result> {
  let place: (() => string) | undefined;
  try {
    return await work((ring) => context.at((place = () => `on the ring ${showRing(ring)}`)));
  } catch (error) {
    throw error instanceof NoVerdict && place ? new NoVerdict(`${place()}, ${error.message}`) : error;
  }
}

/** The same, for one ring. */
export function onRing<Result>(
  ring: Ring,
  context: TaskContext,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  return onRings(context, (announce) => {
    announce(ring);
    return work();
  });
}

export function hooksFor(context: TaskContext): CheckHooks {
  return { onRing: (ring) => context.at(() => `on the ring ${showRing(ring)}`) };
}

export interface UnitOfCheck {
  readonly job: CheckJob;
  readonly approach: Approach;
  readonly unit: CheckUnit;
}

/** They tell how far a unit has got through its rings and their settings, whenever one of those takes long. */
export function hooksForUnit({ ring }: CheckJob, unit: CheckUnit, context: TaskContext): CheckHooks {
  const count = ringsIn(unit);
  if (count === 0) return hooksFor(context);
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
