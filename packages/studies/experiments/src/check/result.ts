import {
  claimsInScope,
  concludeCheck,
  foldUnits,
  sumUnits,
  type Approach,
  type CheckOptions,
  type CheckResult,
  type UnitResult,
} from '@ringleader/checker';
import type { ClaimName, Violation } from '@ringleader/judge';
import type { Stamp } from '../shards/complete-set.js';

/** A whole check, or one shard of it. */
export interface CheckResults extends Stamp {
  readonly approach: Approach;
  /** With the algorithm and the channel as they were typed, for the command that repeats a counterexample. */
  readonly options: CheckOptions & { readonly algorithm: string; readonly channel?: string };
  /** A shard's units in order, up to the first that is decisive. A whole check has one entry: their sum. */
  readonly units: readonly UnitResult[];
}

/** The files of release 0.1.0 do not say which claims were evaluated, but that follows from how they were checked. */
function withEvaluated(approach: Approach, unit: UnitResult): UnitResult {
  if (unit.evaluated) return unit;
  const { method, assumptions, claims, purityTested } = approach;
  const costsOfOneRun = method !== 'sampled' && assumptions.links !== 'one-way' && !assumptions.synchronous;
  const wasLeftOut = (claim: ClaimName): boolean =>
    claim === 'invariants'
      ? claims.invariants !== 'checked'
      : costsOfOneRun && claims.costs.some((cost) => cost === claim);
  const inScope = claimsInScope(approach);
  const leftOut = purityTested && method !== 'sampled' && !unit.counterexample ? inScope.filter(wasLeftOut) : [];
  const reason = `this result was written without evaluating all that the file claims (${leftOut.join(', ')}); check it again`;
  return {
    ...unit,
    evaluated: inScope.filter((claim) => !wasLeftOut(claim)),
    puritySampled: purityTested || undefined,
    undecided: unit.undecided ?? (leftOut.length > 0 ? { reason } : undefined),
  };
}

/** The violations in the files of earlier releases do not name their claims, but those releases worded each one way. */
function withClaim(violation: Violation): Violation {
  const { claim, property, detail, processes } = violation;
  if (claim !== undefined) return violation;
  if (property === 'invariant') return { ...violation, claim: processes.length > 0 ? 'expectedLeader' : 'invariants' };
  if (property !== 'bound') return { ...violation, claim: 'election' };
  const metric = (['time', 'messages'] as const).find((name) => detail.startsWith(name)) ?? 'memoryBits';
  return { ...violation, claim: metric };
}

/** For a shard, this speaks of its own rings alone, and there may be none. */
export function resultOfCheck({ approach: stored, units, shard }: CheckResults): CheckResult {
  // Release 0.1.0 had a name of its own for trying faults in every place of a synchronous run.
  const approach =
    (stored.method as string) === 'fault-placements' ? { ...stored, method: 'explored' as const } : stored;
  const total = withEvaluated(approach, sumUnits(units));
  total.counterexample &&= { ...total.counterexample, violations: total.counterexample.violations.map(withClaim) };
  return shard.count === 1 ? foldUnits(approach, [total]) : concludeCheck(approach, total);
}
