import { runOneTask, type ThreadOptions } from './pool/run-tasks.js';
import type { DrawnOutcome, DrawRequest } from './tasks/draw.js';

/** Draws a trace file, or runs and draws a scenario whose parts are given by name or path. */
export function drawRun(request: DrawRequest, options?: ThreadOptions): Promise<DrawnOutcome> {
  const { source } = request;
  const uses = typeof source === 'string' ? [] : [source.algorithm, source.scheduler, source.channel];
  return runOneTask('draw', request, { ...options, uses });
}
