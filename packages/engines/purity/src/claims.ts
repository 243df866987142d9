import type { Algorithm, Configuration, CostBound, Label, ProcessView } from '@ringleader/core';
import { Network, type Instance } from '@ringleader/model';

/** The processes at the end of a run, if it had one, and the labels that it was run with. */
export interface End {
  readonly labels: readonly Label[];
  readonly processes?: readonly ProcessView<unknown, unknown>[];
}

const MOST_STATES_WEIGHED = 16;

export const hasClaims = (algorithm: Algorithm): boolean =>
  (['accepts', 'expectedLeader', 'invariants'] as const).some((claim) => algorithm[claim] !== undefined) ||
  Object.keys(algorithm.costs ?? {}).length > 0;

/** What an algorithm claims of an instance with some labels, as JSON. */
export function claimsOf(algorithm: Algorithm, instance: Instance, { labels, processes }: End): string {
  const { told, size, expectedLeader, claimsApply } = instance;
  const configurations = (): Configuration<unknown, unknown>[] => [
    new Network({ ...instance, labels }).configuration(),
    ...(processes ? [{ labels, processes }] : []),
  ];
  return JSON.stringify([
    algorithm.accepts?.([...labels], told),
    expectedLeader === undefined ? null : algorithm.expectedLeader?.([...labels], told),
    Object.values(algorithm.costs ?? {}).map((bound) => (bound as CostBound | undefined)?.atMost(size)),
    claimsApply &&
      algorithm.invariants?.map((invariant) =>
        configurations().map((each) => invariant.holds(structuredClone(each), told)),
      ),
  ]);
}

/** Apart from the rest, because the size of a state may well depend on how its labels are written. */
export function bitsOf(algorithm: Algorithm, { size }: Instance, { processes = [] }: End): string {
  const states = algorithm.costs?.memoryBits ? processes.slice(0, MOST_STATES_WEIGHED) : [];
  return JSON.stringify(states.map(({ state }) => state !== undefined && algorithm.stateBits?.(state, size.b)));
}
