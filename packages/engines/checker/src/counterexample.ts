import { InputError } from '@ringleader/core';
import { Explorer, play, type Witness } from '@ringleader/explorer';
import type { Property, Violation } from '@ringleader/judge';
import { optionsOf, type Instance, type RunOptions, type Setup } from '@ringleader/model';
import { Run, type Observed, type RunResult, type Step } from '@ringleader/simulator';
import { recordConfiguration, type ProcessRecord, type TraceEnd } from '@ringleader/traces';

/** Some tens of megabytes in a result. A longer run is repeated from its settings. */
const MOST_STEPS_KEPT = 100_000;
/** On a larger ring, the orders of the starts alone use up the search for a shortest execution. */
const LARGEST_RING_TO_SHORTEN = 16;

/** An execution that violates a property, as plain data. */
export interface Counterexample {
  /** The ring, what the processes were told, and the scheduler if a scheduler's run shows the violation. */
  readonly settings: RunOptions & { readonly scheduler?: string };
  readonly property: Property;
  readonly violations: readonly Violation[];
  /** With their coins and changes. Missing for a very long run, which the settings repeat. */
  readonly steps?: readonly Step[];
  /** The processes that crash in it, in order. Missing if none does. */
  readonly crashed?: readonly number[];
  readonly end: TraceEnd;
  /** Where it ends: every process of a small ring, and those that matter of a large one. It may be missing, as in older results. */
  readonly configuration?: readonly ProcessRecord[];
  /** No execution on this ring shows the violation in fewer steps. */
  readonly shortest: boolean;
}

function describeFailure(
  instance: Instance,
  ring: Pick<Observed, 'process'> | undefined,
  { ending, steps: count, cycleStart, violations, crashed }: RunResult,
  steps: readonly Step[] | undefined,
  { property = violations[0].property, shortest = false }: Partial<Witness> = {},
): Counterexample {
  const { setup } = instance;
  const configuration = ring && recordConfiguration(instance, ring, violations, steps?.at(-1)?.move.process);
  const settings = { ...optionsOf(setup), scheduler: setup.scheduler?.name };
  return {
    settings,
    property,
    violations,
    steps,
    ...(crashed.length > 0 && { crashed }),
    end: { ending, steps: count, cycleStart, violations },
    configuration,
    shortest,
  };
}

/** A violation is reported only once the simulator has seen it too. */
export function fromWitness(setup: Setup, witness: Witness): Counterexample {
  const played = play(setup, witness);
  if (played?.result.violations.some(({ property }) => property === witness.property)) {
    return describeFailure(played.execution.instance, played.execution, played.result, played.steps, witness);
  }
  throw new InputError(
    `no verdict is possible, because ${setup.algorithm.name} is not pure: an execution that violates ` +
      `${witness.property} on copies of its states and messages goes differently when it is run again. ` +
      'Its steps or its claims depend on the identity of an object, or on what they have seen before',
  );
}

/** A failed run, or a shorter execution that violates the same property if one is easily found. */
export function fromRun(instance: Instance, result: RunResult): Counterexample {
  const { setup, size } = instance;
  const only = result.violations[0].property;
  const isShortened = only !== 'bound' && result.violations[0].claim !== 'ofEach';
  const witness = isShortened && size.n <= LARGEST_RING_TO_SHORTEN && new Explorer(instance).findShortest(only);
  if (witness) return fromWitness(setup, witness);
  if (result.steps <= MOST_STEPS_KEPT) {
    const steps: Step[] = [];
    const run = new Run(instance, { onStep: (step) => steps.push(step), changes: true });
    const observed = run.finish();
    // A run that its budget cuts short may have got elsewhere in this order.
    if (observed.violations.length > 0) return describeFailure(instance, run, observed, steps);
  }
  // A fast path can show the processes only at the very end.
  const run = new Run(instance, { inOrder: result.ending !== 'complete' });
  const again = run.finish();
  return again.violations.length > 0 && again.ending === result.ending
    ? describeFailure(instance, run, again, undefined)
    : describeFailure(instance, undefined, result, undefined);
}

/** It has a ring and no execution, since none alone shows an expectation. */
export function fromExpectations({ setup }: Instance, violations: readonly Violation[]): Counterexample {
  const end = { ending: 'unfinished', steps: 0, violations } as const;
  return { settings: optionsOf(setup), property: 'bound', violations, end, shortest: false };
}
