import type { PromelaExport, PromelaOptions } from '@ringleader/promela';
import { runOneTask, type ThreadOptions } from '../pool/run-tasks.js';
import { defineTask } from '../pool/tasks.js';
import { loadSubject, type CheckJob } from '../users/subject.js';
import { onRing } from './hooks.js';

export type ExportJob = PromelaOptions & Pick<CheckJob, 'algorithm' | 'channel'>;

const exportTask = defineTask('export', async (job: ExportJob, context): Promise<PromelaExport> => {
  const { exportPromela } = await import('@ringleader/promela');
  const subject = loadSubject(job, context);
  return onRing(job.ring, context, () =>
    exportPromela(subject, job, { onStates: (done) => context.progress({ done }) }),
  );
});

/** The Promela model of one ring, with the algorithm by name or path. */
export function runExport(job: ExportJob, options?: ThreadOptions): Promise<PromelaExport> {
  return runOneTask(exportTask, job, { ...options, uses: [job.algorithm, job.channel] });
}
