// Every claim, as a value. An engine knows none of them: it gathers evidence of some kinds, and shows it to
// `testClaims`. A new claim is a row here. If it needs a new kind of evidence, that is a field of `Shown`, and a check
// has no verdict until some engine shows it.
import type { Algorithm, Configuration } from '@ringleader/core';
import { CLAIM_NAMES, judge, type ClaimName, type Violation } from '@ringleader/judge';
import type { Instance } from '../instance.js';
import { boundOn } from './bounds.js';
import { isJudged, type Claim, type EvidenceKind, type Shown } from './claim.js';
import { boundOnExpectation } from './expectations.js';
import { elects, expectedLeader } from './leader.js';
import { ofEach } from './of-each.js';

const election: Claim<'ends'> = {
  title: 'the election',
  needs: 'ends',
  readsWholeOrder: false,
  isMadeBy: () => true,
  binds: () => true,
  test: ({ problem }, evidence) => judge(problem, evidence),
};

const invariants: Claim<'configurations'> = {
  title: 'the invariants',
  needs: 'configurations',
  readsWholeOrder: true,
  isMadeBy: ({ invariants }) => invariants?.some((invariant) => invariant.holds !== undefined) === true,
  binds: (instance) => isJudged(instance, 'invariant'),
  test: ({ algorithm, told }, configuration) =>
    (algorithm.invariants ?? [])
      .filter((invariant) => invariant.holds && !invariant.holds(configuration, told))
      .map(({ name }) => ({
        property: 'invariant',
        claim: 'invariants',
        invariant: name,
        detail: `"${name}" does not hold`,
        processes: [],
      })),
};

export const CLAIMS: Readonly<Record<ClaimName, Claim>> = {
  election,
  elects,
  expectedLeader,
  invariants,
  ofEach,
  time: boundOn('time'),
  messages: boundOn('messages'),
  memoryBits: boundOn('memoryBits'),
  expectedTime: boundOnExpectation('expectedTime'),
  expectedMessages: boundOnExpectation('expectedMessages'),
};

const CLAIMS_NEEDING: Partial<Record<EvidenceKind, Claim[]>> = {};
for (const name of CLAIM_NAMES) (CLAIMS_NEEDING[CLAIMS[name].needs] ??= []).push(CLAIMS[name]);

export const claimsMadeBy = (algorithm: Algorithm): ClaimName[] =>
  CLAIM_NAMES.filter((name) => CLAIMS[name].isMadeBy(algorithm));

/** Shows one piece of evidence to each claim that needs its kind and binds the instance. */
export function testClaims<Kind extends EvidenceKind>(instance: Instance, kind: Kind, shown: Shown[Kind]): Violation[] {
  let violations: Violation[] = [];
  for (const claim of CLAIMS_NEEDING[kind] ?? []) {
    if (!claim.isMadeBy(instance.algorithm) || !claim.binds(instance)) continue;
    const found = claim.test(instance, shown);
    if (found.length > 0) violations = violations.concat(found);
  }
  return violations;
}

/** The algorithm's invariants that a configuration breaks. */
export const brokenInvariants = (instance: Instance, configuration: Configuration<unknown, unknown>): Violation[] =>
  testClaims(instance, 'configurations', configuration);
