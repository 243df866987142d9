import type { Algorithm, Configuration, CostBound, Label, ProcessView } from '@ringleader/core';
import { Network, type Instance } from '@ringleader/model';

/** The processes at the end of a run, if it had one, and the labels that it was run with. */
export interface End {
  readonly labels: readonly Label[];
  readonly processes?: readonly ProcessView<unknown, unknown>[];
}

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
        configurations().map((each) => invariant.holds?.(structuredClone(each), told)),
      ),
  ]);
}
