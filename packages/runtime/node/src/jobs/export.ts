import type { PromelaExport } from '@ringleader/promela';
import { runOneTask, type ThreadOptions } from '../pool/run-tasks.js';
import type { ExportJob } from '../tasks/export.js';

/** The Promela model of one ring, with the algorithm by name or path. */
export function runExport(job: ExportJob, options?: ThreadOptions): Promise<PromelaExport> {
  return runOneTask('export', job, { ...options, uses: [job.algorithm, job.channel] });
}
