import { refute, type Refutation } from '@ringleader/checker';
import { runOneTask, type ThreadOptions } from '../pool/run-tasks.js';
import { defineTask } from '../pool/tasks.js';
import { loadSubject } from '../users/subject.js';
import { hooksFor } from './hooks.js';

export type RefuteJob = NonNullable<Parameters<typeof refute>[1]> & { readonly algorithm: string };

const refuteTask = defineTask('refute', (job: RefuteJob, context): Refutation => {
  return refute(loadSubject(job, context), job, { ...hooksFor(context), onRun: context.progress });
});

export function runRefutation(job: RefuteJob, options?: ThreadOptions): Promise<Refutation> {
  return runOneTask(refuteTask, job, { ...options, uses: [job.algorithm] });
}
