import { algorithms, findByName, replaySetup } from '@ringleader/catalog';
import { asPart } from '@ringleader/metrics';
import type { Ring } from '@ringleader/ring';
import { reportRun } from '@ringleader/simulator';
import type { OpenTrace } from '@ringleader/traces';
import { openTraceFile } from '../files/trace-file.js';
import { partsOfScenario } from '../pool/context.js';
import { runOneTask, type ThreadOptions } from '../pool/run-tasks.js';
import { defineTask } from '../pool/tasks.js';
import { testLabels } from '../users/order-only.js';
import { onRing } from './hooks.js';
import type { NarratedRun } from './run.js';

export interface ReplayRequest {
  readonly traceFile: string;
  /** Named by the user. A path in the trace itself is never followed. */
  readonly algorithm?: string;
  readonly narrate?: boolean;
}

export interface ReplayedRun extends NarratedRun {
  readonly ring: Ring;
}

const replayTask = defineTask('replay', async (request: ReplayRequest, context): Promise<ReplayedRun> => {
  // Every user of this package loads this file, and few replay.
  const { Narrator, Replay } = await import('@ringleader/traces');
  const open = (pass: number): Promise<OpenTrace> =>
    openTraceFile(request.traceFile, (share) => context.progress(asPart(pass, 2, { done: 0, share })));
  // A first reading finds a damaged file before any work is done, and tells where a cycle begins.
  const end = await (await open(0)).read(() => undefined);
  const trace = await open(1);
  const { ring } = trace.scenario;
  const name = request.algorithm ?? findByName(algorithms, trace.scenario.algorithm)?.name;
  const algorithm = name === undefined ? undefined : (await partsOfScenario(trace.scenario, context)).algorithm(name);
  const setup = replaySetup(trace.scenario, algorithm);
  return onRing(ring, context, async () => {
    if (name !== undefined) await testLabels({ ...trace.scenario, algorithm: name }, setup, context);
    const narrator = request.narrate ? new Narrator(ring) : undefined;
    const changes = narrator && ((index: number) => narrator.tells(index, end.steps));
    const replay = new Replay(setup, end.cycleStart, { changes });
    await trace.read((recorded) => {
      const step = replay.repeat(recorded);
      narrator?.add(step);
    });
    return { ring, report: reportRun(replay.execution.instance, replay.conclude(end)), narration: narrator?.lines() };
  });
});

/** Runs a trace file again, move for move, and judges it afresh. */
export function replayTrace(request: ReplayRequest, options?: ThreadOptions): Promise<ReplayedRun> {
  return runOneTask(replayTask, request, { ...options, uses: [request.algorithm] });
}
