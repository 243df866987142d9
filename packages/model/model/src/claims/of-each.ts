import type { Label, StepFacts, SteppedProcess } from '@ringleader/core';
import type { Violation } from '@ringleader/judge';
import type { Instance } from '../instance.js';
import { viewOf, type Process } from '../process.js';
import { isJudged, type Claim } from './claim.js';

export const ofEach: Claim<'steps'> = {
  title: 'the invariants of each process',
  needs: 'steps',
  readsWholeOrder: false,
  isMadeBy: ({ invariants }) => invariants?.some((invariant) => invariant.ofEach !== undefined) === true,
  binds: (instance) => isJudged(instance, 'invariant'),
  test: ({ algorithm, told }, { process, facts, place }) =>
    (algorithm.invariants ?? [])
      .filter((invariant) => invariant.ofEach && !invariant.ofEach(process, facts, told))
      .map(({ name }) => ({
        property: 'invariant',
        claim: 'ofEach',
        invariant: name,
        detail: `"${name}" does not hold${place === undefined ? '' : ` of process ${place} after its step at time ${facts.time}`}`,
        processes: place === undefined ? [] : [place],
      })),
};

/** Whether an engine must show each step of this instance to `brokenAfterStep`. */
export const watchesSteps = (instance: Instance): boolean =>
  ofEach.isMadeBy(instance.algorithm) && ofEach.binds(instance);

/** How many processes have each label. */
export function multiplicitiesOf(labels: readonly Label[]): Map<Label, number> {
  const copies = new Map<Label, number>();
  for (const label of labels) copies.set(label, (copies.get(label) ?? 0) + 1);
  return copies;
}

/** What a process breaks that has just taken a step. A step that threw has left nothing to look at. */
export function brokenAfterStep(instance: Instance, after: Process, facts: StepFacts, place?: number): Violation[] {
  if (after.crash !== undefined) return [];
  // A copy, since the run goes on with the state itself, and sorting a list in place is an easy slip.
  const copy = { ...after, state: structuredClone(after.state) };
  const process: SteppedProcess<unknown> & { inboxes?: unknown } = viewOf(copy, [[], []]);
  delete process.inboxes;
  return ofEach.test(instance, { process, facts, place });
}
