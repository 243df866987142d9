import type { Configuration } from '@ringleader/core';
import type { Violation } from '@ringleader/judge';
import type { Instance } from './instance.js';

/** The algorithm's invariants that a configuration breaks. */
export function brokenInvariants(
  { algorithm, claimsApply, told }: Instance,
  configuration: Configuration<unknown, unknown>,
): Violation[] {
  return (claimsApply ? (algorithm.invariants ?? []) : [])
    .filter((invariant) => !invariant.holds(configuration, told))
    .map(({ name }) => ({ property: 'invariant', detail: `"${name}" does not hold`, processes: [] }));
}
