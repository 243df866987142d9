import { describeUndecided, type CheckResult, type CheckVerdict } from '@ringleader/checker';
import { InputError } from '@ringleader/core';
import type { Aspect } from './aspects.js';
import { failsToElect, isViolated, openAspects, type Failure, type Findings, type Gap } from './findings.js';

/** `refused`: the submission is missing, does not load, is malformed, or is not pure. */
export type Mark = CheckVerdict | 'refused';

export interface Marks extends Pick<Findings, 'greatest' | 'builtIns'> {
  /** The worst of the aspects. */
  readonly verdict: Mark;
  /** `cost` is missing if the exercise sets no bound. */
  readonly aspects: Readonly<Partial<Record<Aspect, Mark>>>;
  /** They show each aspect that is violated, and any failure to elect that leaves the cost undecided. */
  readonly failures: readonly Failure[];
  /** Why it was refused, or why an aspect is undecided. */
  readonly reason?: string;
  /** The large rings that were tried, if any were. */
  readonly large?: Findings['large'];
  /** The same verdict in the form of a check, with the counts of the first. Missing if that one did not end. */
  readonly result?: CheckResult;
}

const WORST_FIRST = ['violated', 'undecided', 'sampled'] as const;

function worstOf(verdicts: readonly (CheckVerdict | undefined)[]): CheckVerdict {
  return WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'holds';
}

function verdictsOf(findings: Findings): Partial<Record<Aspect, CheckVerdict>> {
  const open = findings.finished ? openAspects(findings) : [];
  const verdictOf = (aspect: Aspect): CheckVerdict => {
    if (open.includes(aspect)) return findings.check?.approach.method === 'sampled' ? 'sampled' : 'holds';
    return isViolated(findings, aspect) ? 'violated' : 'undecided';
  };
  return Object.fromEntries(findings.aspects.map((aspect) => [aspect, verdictOf(aspect)]));
}

/** Code that does nothing is safe and cheap, and must earn no credit by that. */
function withVacuousUndecided(findings: Findings): Findings {
  const open = findings.finished ? openAspects(findings) : [];
  const gaps = [...findings.gaps];
  if (open.includes('safety') && isViolated(findings, 'termination') && !findings.elects)
    gaps.push({ aspects: ['safety'], reason: 'safety is untested, since no run elects a leader' });
  if (open.includes('cost') && failsToElect(findings))
    gaps.push({ aspects: ['cost'], reason: 'cost is unknown, since some run elects no leader, or several' });
  return { ...findings, gaps };
}

function asCheck(check: CheckResult, findings: Findings, gap: Gap | undefined): CheckResult {
  const { safety, termination, cost } = verdictsOf(findings);
  const verdict = worstOf([safety, termination, cost]);
  const claims = { ...check.claims, election: worstOf([safety, termination]) };
  const violations = findings.failures.flatMap(({ counterexample }) => counterexample.violations);
  // Once safety is broken, the leader's label is judged no further.
  if (check.approach.claims.elects)
    claims.elects = safety !== 'violated' || violations.some(({ claim }) => claim === 'elects') ? safety : 'undecided';
  for (const metric of [...check.approach.claims.costs, ...(check.approach.claims.expectations ?? [])]) {
    // Once one bound is broken, the other is judged no further.
    claims[metric] = cost !== 'violated' || violations.some(({ claim }) => claim === metric) ? cost : 'undecided';
  }
  const counterexample = findings.failures.at(0)?.counterexample;
  return {
    ...check,
    ok: verdict === 'holds',
    verdict,
    claims,
    counterexample,
    undecided: counterexample ? undefined : gap,
  };
}

/**
 * The marks that the findings bear out. `stoppedBy` is what ended the marking early: an `InputError` refuses the
 * submission, and any other error leaves undecided all that was not yet violated.
 */
export function concludeMarks(found: Findings, stoppedBy?: Error): Marks {
  const findings = withVacuousUndecided(found);
  const { check, failures, greatest, large } = findings;
  if (stoppedBy instanceof InputError) {
    const aspects = Object.fromEntries(findings.aspects.map((aspect) => [aspect, 'refused']));
    return { verdict: 'refused', aspects, failures: [], greatest: {}, reason: stoppedBy.message };
  }
  const gaps = [
    ...findings.gaps,
    ...(stoppedBy ? [{ aspects: openAspects(findings), reason: stoppedBy.message }] : []),
  ];
  const reasons = new Set(gaps.filter(({ aspects }) => aspects.length > 0).map(describeUndecided));
  const aspects = verdictsOf(findings);
  return {
    verdict: worstOf(Object.values(aspects)),
    aspects,
    failures,
    greatest,
    reason: [...reasons].join('; ') || undefined,
    builtIns: findings.builtIns,
    large: large.runs > 0 ? large : undefined,
    result: check && asCheck(check, findings, gaps.at(0)),
  };
}
