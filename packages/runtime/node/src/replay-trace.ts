import { runOneTask, type ThreadOptions } from './pool/run-tasks.js';
import type { ReplayedRun, ReplayRequest } from './tasks/replay.js';

/** Runs a trace file again, move for move, and judges it afresh. */
export function replayTrace(request: ReplayRequest, options?: ThreadOptions): Promise<ReplayedRun> {
  return runOneTask('replay', request, { ...options, uses: [request.algorithm] });
}
