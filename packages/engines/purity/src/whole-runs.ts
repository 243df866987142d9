import type { Ring } from '@ringleader/ring';
import { blameLabels } from './causes.js';
import type { Code } from './code.js';
import type { Labelling } from './labellings.js';
import { describeStep, refusal, type Cause } from './refusal.js';
import type { WatchedRun, WatchOptions } from './watched-run.js';

/** Makes one run again and again, each time with some options. */
export type Rerun = (options: WatchOptions) => WatchedRun;

/** The first step at which two runs part, if they do. */
export function findDifference(a: WatchedRun, b: WatchedRun): number | undefined {
  const step = a.outlines.findIndex((outline, index) => outline !== (b.outlines.at(index) ?? outline));
  return step < 0 ? undefined : step;
}

export function refuseAt(step: number, run: Rerun, ring: Ring, { algorithm }: Code, cause: Cause): never {
  const { noted } = run({ note: step });
  throw refusal(algorithm.name, ring, noted ? describeStep(noted, ring) : 'the run', cause);
}

/** Why a run with other labels parts from the usual one at a step. It is undefined if that does not happen again. */
export function whyLabelsPart(
  step: number,
  usual: WatchedRun,
  run: Rerun,
  relabelled: () => WatchedRun,
  labelling: Labelling,
  code: Code,
): Cause | undefined {
  const partsThere = (): boolean => findDifference(usual, relabelled()) === step;
  if (findDifference(usual, run({})) !== undefined || !partsThere()) return undefined;
  const cause = blameLabels(labelling, partsThere, code);
  const both = [undefined, labelling.labelOf].map((labelOf) => run({ labelOf, note: step, maxMessages: usual.steps }));
  const invariant = both
    .flatMap(({ broken }) => broken)
    .find((name) => both.some(({ broken }) => !broken.includes(name)));
  if (invariant !== undefined) return { ...cause, when: `${cause.when}, for the invariant "${invariant}"` };
  const [ours, theirs] = both.map(({ calls }) => calls);
  // Where the calls are the same, only their arguments can differ.
  const [, call] =
    [ours, theirs].map((calls) => calls.find((_, i) => ours.at(i)?.[0] !== theirs.at(i)?.[0])).find(Boolean) ??
    ours.find(([name]) => name === 'learn' || name === 'setTimer') ??
    [];
  const place = call && cause.circumstances && code.watch?.locate?.(call);
  return place ? { ...cause, when: `${cause.when} (at ${place})` } : cause;
}
