import { admit } from '@ringleader/catalog';
import { withEveryParam } from '@ringleader/model';
import { instantiate, reportRun, resolveScenario, Run, type RunReport, type Scenario } from '@ringleader/simulator';
import type { TraceRequest } from '../files/trace-writer.js';
import { partsOfScenario, type TaskContext } from '../pool/context.js';
import { isUserFile } from '../users/paths.js';
import { onRing } from './place.js';

/** What a user's file prints comes in the scheduler's order, on any ring small enough for someone to read that. */
const LARGEST_RING_IN_ORDER = 200;

export interface RunRequest {
  readonly scenario: Scenario;
  readonly force?: boolean;
  readonly trace?: TraceRequest;
  readonly narrate?: boolean;
}

export interface NarratedRun {
  readonly report: RunReport;
  /** The steps in words, if they were asked for. */
  readonly narration?: readonly string[];
}

export async function runTask(
  { scenario, force, trace, narrate }: RunRequest,
  context: TaskContext,
): Promise<NarratedRun> {
  const parts = await partsOfScenario(scenario, context);
  const setup = resolveScenario(scenario, parts);
  return onRing(scenario.ring, context, async () => {
    const instance = instantiate(setup);
    if (!force) admit(instance, scenario.exercise);
    const observed = narrate === true || trace !== undefined;
    const recorded = withEveryParam(scenario, setup.algorithm);
    const recorder = observed ? new (await import('./recorder.js')).Recorder(recorded, narrate, trace) : undefined;
    const inOrder = isUserFile(scenario.algorithm) && instance.size.n <= LARGEST_RING_IN_ORDER;
    const onStep = recorder?.add.bind(recorder);
    const run = new Run(instance, { onStep, changes: recorder?.wantsChanges, inOrder });
    const rerun = (): Run => new Run(instantiate({ ...setup, algorithm: parts.freshAlgorithm(scenario.algorithm) }));
    while (run.advance()) {
      recorder?.save(rerun);
      context.progress(run.progress);
    }
    const result = run.result();
    return { report: reportRun(instance, result), narration: recorder?.finish(result) };
  });
}
