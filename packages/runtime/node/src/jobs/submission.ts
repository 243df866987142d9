import { asSubmission } from '@ringleader/guard';
import type { Input } from '@ringleader/loader';
import { markInStages, MOST_PRINTED, type Exercise, type Findings } from '@ringleader/marking';
import { limitPrinting } from '../pool/containment.js';
import type { TaskContext } from '../pool/context.js';
import { defineTask } from '../pool/tasks.js';
import { loadSubject, type CheckJob } from '../users/subject.js';
import { hooksFor } from './hooks.js';

export interface GradeRequest {
  readonly job: CheckJob;
  readonly exercise: Exercise;
}

const MOST_BYTES_IN_A_CHARACTER = 4;

const underWay = new WeakMap<TaskContext['parts'], Generator<Findings, void>>();

/** The files that the submission and the channel are made of. None of them is run for this. */
defineTask('submission/files', (_, { parts }): Input[] => [...parts.bundles.values()].flatMap(({ inputs }) => inputs));

/** Takes the marking of this thread's one submission a stage further. It is asked again until the findings are finished. */
defineTask('submission', ({ job, exercise }: GradeRequest, context): Findings => {
  const { parts } = context;
  const watch = parts.module(job.algorithm)?.watch;
  let stages = underWay.get(parts);
  if (stages) watch?.leave?.();
  else limitPrinting(MOST_BYTES_IN_A_CHARACTER * (MOST_PRINTED + 1));
  try {
    stages ??= markInStages(loadSubject(job, context, asSubmission), exercise, job, hooksFor(context));
    underWay.set(parts, stages);
    return stages.next().value as Findings;
  } finally {
    // The submission's promises get their turn between stages, so that time is supervised as its own.
    context.at(() => 'in work that it had put off');
    watch?.enter?.();
  }
});
