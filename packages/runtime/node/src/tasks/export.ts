import { exportPromela, type PromelaExport, type PromelaOptions } from '@ringleader/promela';
import type { TaskContext } from '../pool/context.js';
import type { CheckJob } from './check.js';
import { onRing } from './place.js';
import { loadSubject } from './subject.js';

export type ExportJob = PromelaOptions & Pick<CheckJob, 'algorithm' | 'channel'>;

export function exportTask(job: ExportJob, context: TaskContext): Promise<PromelaExport> {
  const subject = loadSubject(job, context);
  return onRing(job.ring, context, () =>
    exportPromela(subject, job, { onStates: (done) => context.progress({ done }) }),
  );
}
