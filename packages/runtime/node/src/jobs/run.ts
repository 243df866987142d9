import { admit } from '@ringleader/catalog';
import { forced, withEveryParam } from '@ringleader/model';
import { instantiate, reportRun, resolveScenario, Run, type RunReport, type Scenario } from '@ringleader/simulator';
import type { TraceRequest } from '../files/trace-writer.js';
import { partsOfScenario } from '../pool/context.js';
import { isSmall } from '../pool/inline.js';
import { runOneTask, type ThreadOptions } from '../pool/run-tasks.js';
import { defineTask } from '../pool/tasks.js';
import { pathsIn, withBundles } from '../users/bundles.js';
import { isUserFile } from '../users/paths.js';
import { testLabels } from '../users/order-only.js';
import { silently } from '../users/silence.js';
import { onRing } from './hooks.js';

/** What a user's file prints comes in the scheduler's order, on any ring small enough for someone to read that. */
const LARGEST_RING_IN_ORDER = 200;

interface RunRequest {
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

const isLarge = ({ ring }: Scenario): boolean => ring.ranks.length > LARGEST_RING_IN_ORDER;

/** For a large ring, whose run would be slower in the thread that made this test. */
const labelsTask = defineTask('run/labels', async (scenario: Scenario, context) => {
  const parts = await partsOfScenario(scenario, context);
  const setup = silently(() => resolveScenario(scenario, parts));
  await onRing(scenario.ring, context, () => testLabels(scenario, setup, context));
});

const runTask = defineTask(
  'run',
  async ({ scenario: given, force, trace, narrate }: RunRequest, context): Promise<NarratedRun> => {
    const scenario = forced(given, force);
    const parts = await partsOfScenario(scenario, context);
    const setup = resolveScenario(scenario, parts);
    return onRing(scenario.ring, context, async () => {
      const instance = instantiate(setup);
      if (!force) admit(instance, scenario.exercise);
      if (!isLarge(scenario)) await testLabels(scenario, setup, context);
      const observed = narrate === true || trace !== undefined;
      const recorded = withEveryParam({ ...scenario, ring: instance.setup.ring }, setup.algorithm);
      const rerun = (): Run => new Run(instantiate({ ...setup, algorithm: parts.freshAlgorithm(scenario.algorithm) }));
      const recorder = observed
        ? new (await import('../files/recorder.js')).Recorder(
            recorded,
            rerun,
            narrate,
            trace && { ...trace, descriptor: context.descriptor ?? trace.descriptor },
          )
        : undefined;
      const inOrder = isUserFile(scenario.algorithm) && !isLarge(scenario);
      const onStep = recorder?.add.bind(recorder);
      const run = new Run(instance, { onStep, changes: recorder?.wantsChanges, inOrder });
      while (run.advance()) {
        recorder?.save();
        context.progress(run.progress);
      }
      const result = run.result();
      return { report: reportRun(instance, result), narration: recorder?.finish(result) };
    });
  },
);

export interface RunScenarioOptions extends ThreadOptions {
  /** Runs even a ring outside the class, a false k or bounds, or a run that looks too costly. */
  readonly force?: boolean;
  /** The path of a trace to write. It replaces only an empty file or a trace that nobody has changed. */
  readonly trace?: string;
  /** Lets the trace replace any file but the run's own code. */
  readonly overwrite?: boolean;
  /** Writes even a trace of over 1 GB. As `force` unless given. */
  readonly anySize?: boolean;
  readonly narrate?: boolean;
}

/** One election, with parts by name or path. Users' files run in a supervised process. */
export async function runScenario(scenario: Scenario, options: RunScenarioOptions = {}): Promise<NarratedRun> {
  const { force, trace, overwrite, anySize = force, narrate } = options;
  const uses = [scenario.algorithm, scenario.scheduler, scenario.channel];
  const bundled = await withBundles({ ...options, uses });
  if (isLarge(scenario) && isUserFile(scenario.algorithm)) await runOneTask(labelsTask, scenario, bundled);
  if (trace === undefined)
    return runOneTask(runTask, { scenario, force, narrate }, { ...bundled, inline: isSmall(scenario) });
  const { checkOutputs, fillOutput } = await import('../files/outputs.js');
  const output = { kind: 'trace', path: trace, overwrite } as const;
  checkOutputs([output], pathsIn(bundled.bundles));
  return fillOutput(output, (open) =>
    runOneTask(
      runTask,
      { scenario, force, narrate, trace: { ...open, anySize } },
      { ...bundled, descriptor: open.descriptor },
    ),
  );
}
