import type { Scenario } from '@ringleader/simulator';
import { isSmall } from './pool/inline.js';
import { runOneTask, type ThreadOptions } from './pool/run-tasks.js';
import type { NarratedRun } from './tasks/run.js';

export interface RunScenarioOptions extends ThreadOptions {
  /** Runs even a ring outside the class, a false k or bounds, or a run that looks too costly. */
  readonly force?: boolean;
  /** The path of a trace to write. It replaces only an empty file or another trace. */
  readonly trace?: string;
  /** Writes even a trace of over 1 GB. As `force` unless given. */
  readonly anySize?: boolean;
  readonly narrate?: boolean;
}

/** One election, with parts by name or path. Users' files run in a supervised thread. */
export async function runScenario(scenario: Scenario, options: RunScenarioOptions = {}): Promise<NarratedRun> {
  const { force, trace, anySize = force, narrate } = options;
  const uses = [scenario.algorithm, scenario.scheduler, scenario.channel];
  if (trace === undefined)
    return runOneTask('run', { scenario, force, narrate }, { ...options, uses, inline: isSmall(scenario) });
  const { fillOutput } = await import('./files/outputs.js');
  return fillOutput({ kind: 'trace', path: trace }, (open) =>
    runOneTask('run', { scenario, force, narrate, trace: { ...open, anySize } }, { ...options, uses }),
  );
}
