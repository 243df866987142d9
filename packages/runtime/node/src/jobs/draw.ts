import { admit } from '@ringleader/catalog';
import { InputError } from '@ringleader/core';
import type * as Diagrams from '@ringleader/diagrams';
import type { Drawing, DrawingOptions, StreamedRun } from '@ringleader/diagrams';
import { asPart, whyTooManyMessages, type OnProgress } from '@ringleader/metrics';
import { forced } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import { instantiate, resolveScenario, Run, type Scenario } from '@ringleader/simulator';
import { mention } from '@ringleader/text';
import { openTraceFile } from '../files/trace-file.js';
import { partsOfScenario, type TaskContext } from '../pool/context.js';
import { runOneTask, type ThreadOptions } from '../pool/run-tasks.js';
import { defineTask } from '../pool/tasks.js';
import { testLabels } from '../users/order-only.js';
import { onRing } from './hooks.js';

export interface DrawRequest extends DrawingOptions {
  /** A scenario to run, or the path of a trace. */
  readonly source: Scenario | string;
  readonly force?: boolean;
}

export interface DrawnOutcome extends Drawing {
  readonly ring: Ring;
  /** What was run, in a few words. */
  readonly run: string;
}

// Only the thread that draws needs them.
const diagrams = (): Promise<typeof Diagrams> => import('@ringleader/diagrams');

type TitledRun = StreamedRun & { readonly title: string };

async function simulated(
  scenario: Scenario,
  force: boolean | undefined,
  context: TaskContext,
  nextPass: () => OnProgress,
): Promise<TitledRun> {
  const setup = resolveScenario(forced(scenario, force), await partsOfScenario(scenario, context));
  const instance = instantiate(setup);
  if (!force) {
    admit(instance, scenario.exercise);
    const tooLong = whyTooManyMessages(instance, 'in a drawing');
    if (tooLong) throw new InputError(`${tooLong}.\n${mention('force')} draws it anyway.`);
  }
  await onRing(setup.ring, context, () => testLabels(scenario, setup, context));
  return {
    ring: instance.setup.ring,
    title: (await diagrams()).instanceTitle(instance),
    read: (onStep) =>
      onRing(setup.ring, context, () => new Run(instance, { onStep, changes: onStep.changes }).finish(nextPass())),
  };
}

async function recorded(path: string, nextPass: () => OnProgress): Promise<TitledRun> {
  const { scenario } = await openTraceFile(path);
  return {
    ring: scenario.ring,
    title: (await diagrams()).scenarioTitle(scenario),
    async read(onStep) {
      const onProgress = nextPass();
      return (await openTraceFile(path, (share) => onProgress({ done: 0, share }))).read(onStep);
    },
  };
}

const drawTask = defineTask(
  'draw',
  async ({ source, force, ...options }: DrawRequest, context): Promise<DrawnOutcome> => {
    // A picture of the ring is made in one pass through the run. The others first need its outline, and some a third.
    const passes = options.format === 'ring' ? 1 : 2;
    let begun = 0;
    function nextPass(): OnProgress {
      const pass = begun++;
      return (progress) => context.progress(asPart(pass, Math.max(passes, begun), progress));
    }
    const run =
      typeof source === 'string' ? await recorded(source, nextPass) : await simulated(source, force, context, nextPass);
    const drawing = await (
      await diagrams()
    ).drawStream(run, { ...options, title: (options.title ?? run.title) || undefined });
    return { ...drawing, ring: run.ring, run: run.title };
  },
);

/** Draws a trace file, or runs and draws a scenario whose parts are given by name or path. */
export function drawRun(request: DrawRequest, options?: ThreadOptions): Promise<DrawnOutcome> {
  const { source } = request;
  const uses = typeof source === 'string' ? [] : [source.algorithm, source.scheduler, source.channel];
  return runOneTask(drawTask, request, { ...options, uses });
}
