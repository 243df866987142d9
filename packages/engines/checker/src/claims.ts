import type { Metric } from '@ringleader/core';
import type { Violation } from '@ringleader/judge';
import { METRIC_TITLES } from '@ringleader/metrics';
import type { Instance } from '@ringleader/model';
import type { Approach } from './approach.js';

/** What a check has to establish: the election's properties, and the algorithm's own promises. */
export type CheckedClaim = 'election' | 'expectedLeader' | 'invariants' | Metric;

/**
 * What a method can look at. `ends`: what the processes declare, in every execution. `configurations`: every reachable
 * one, whole. A metric: the greatest such cost of an execution with no fault.
 */
export const EVIDENCE = { ends: 1, configurations: 2, time: 4, messages: 8, memoryBits: 16 } as const;
export const ALL_COSTS = EVIDENCE.time | EVIDENCE.messages | EVIDENCE.memoryBits;

interface ClaimCheck {
  readonly title: string;
  readonly needs: number;
  readonly isInScope: (approach: Approach) => boolean;
  /** Whether it says anything of this ring and setting. */
  readonly binds: (instance: Instance) => boolean;
  readonly isBrokenBy: (violation: Violation) => boolean;
}

const onItsClass = ({ claimsApply }: Instance): boolean => claimsApply;

const boundOn = (metric: Metric): ClaimCheck => ({
  title: `the bound on ${METRIC_TITLES[metric]}`,
  needs: EVIDENCE[metric],
  isInScope: ({ claims }) => claims.costs.includes(metric),
  binds: onItsClass,
  isBrokenBy: ({ property, detail }) => property === 'bound' && detail.startsWith(METRIC_TITLES[metric]),
});

export const CLAIM_CHECKS: Readonly<Record<CheckedClaim, ClaimCheck>> = {
  election: {
    title: 'the election',
    needs: EVIDENCE.ends,
    isInScope: () => true,
    binds: () => true,
    isBrokenBy: ({ property }) => property !== 'invariant' && property !== 'bound',
  },
  expectedLeader: {
    title: 'the expected leader',
    needs: EVIDENCE.ends,
    isInScope: ({ claims }) => claims.expectedLeader,
    binds: ({ problem }) => problem.expectedLeader !== undefined,
    isBrokenBy: ({ property, processes }) => property === 'invariant' && processes.length > 0,
  },
  invariants: {
    title: 'the invariants',
    needs: EVIDENCE.configurations,
    isInScope: ({ claims, purityTested }) =>
      claims.invariants === 'checked' || (claims.invariants !== 'none' && purityTested),
    binds: onItsClass,
    isBrokenBy: ({ property, processes }) => property === 'invariant' && processes.length === 0,
  },
  time: boundOn('time'),
  messages: boundOn('messages'),
  memoryBits: boundOn('memoryBits'),
};

export const breaksClaim = (violation: Violation, claim: CheckedClaim): boolean =>
  CLAIM_CHECKS[claim].isBrokenBy(violation);

export function claimsInScope(approach: Approach): CheckedClaim[] {
  return (Object.keys(CLAIM_CHECKS) as CheckedClaim[]).filter((claim) => CLAIM_CHECKS[claim].isInScope(approach));
}

/** Keeps account of which claims have been evaluated, so that none can pass unseen. */
export class ClaimLedger {
  private readonly claims: readonly CheckedClaim[];
  private readonly checks: readonly ClaimCheck[];
  private readonly seen: boolean[] = [];

  constructor(approach: Approach) {
    this.claims = claimsInScope(approach);
    this.checks = this.claims.map((claim) => CLAIM_CHECKS[claim]);
  }

  /** Those that were evaluated on some ring. */
  get evaluated(): CheckedClaim[] {
    return this.claims.filter((_, index) => this.seen[index]);
  }

  /** Enters an instance that showed nothing wrong. Returns a claim that binds it and lacks its evidence, if one does. */
  enter(instance: Instance, evidence: number): CheckedClaim | undefined {
    for (let index = 0; index < this.checks.length; index++) {
      const { needs, binds } = this.checks[index];
      const isMet = (evidence & needs) === needs;
      if ((isMet && this.seen[index]) || !binds(instance)) continue;
      if (!isMet) return this.claims[index];
      this.seen[index] = true;
    }
    return undefined;
  }
}
