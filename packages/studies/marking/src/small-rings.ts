// A check stops at the first ring that does not pass. So the rings are checked again, overlooking what that ring has
// settled, until every aspect is violated, is undecided or has passed them all. Most faults show on the first few rings,
// so this costs little more than one check. If processes may crash, all that is done first with no crash and then with.
import {
  check,
  isDecisive,
  TooManyCoins,
  type CheckHooks,
  type CheckOptions,
  type CheckResult,
  type Subject,
} from '@ringleader/checker';
import { NoVerdict } from '@ringleader/core';
import { noteCost, noteSteps, openAspects, settledProperties, type Findings } from './findings.js';
import { adapted, withoutCoins } from './adapters.js';

/** A search that goes on past a cycle has no reduction, and the submission has failed already. */
const STATES_PAST_A_CYCLE = 300_000;

/** Samples are for coins. Where those are allowed but never flipped, the whole check is within reach. */
function checkIfCoinless(subject: Subject, options: CheckOptions, hooks: CheckHooks): CheckResult | undefined {
  let flips = 0;
  const coinless = adapted(subject, (algorithm) => withoutCoins(algorithm, () => flips++));
  try {
    const result = check(coinless, { ...options, samples: undefined }, hooks);
    return flips > 0 || result.verdict === 'undecided' ? undefined : result;
  } catch (error) {
    if (flips === 0) throw error;
    return undefined;
  }
}

function checkOnce(subject: Subject, options: CheckOptions, hooks: CheckHooks): CheckResult {
  const mayBeCoinless = options.samples !== undefined && subject.algorithm.randomised;
  try {
    return (mayBeCoinless ? checkIfCoinless(subject, options, hooks) : undefined) ?? check(subject, options, hooks);
  } catch (error) {
    throw error instanceof TooManyCoins ? new NoVerdict(error.message) : error;
  }
}

function optionsAfter(findings: Findings, options: CheckOptions): CheckOptions {
  const hasCycle = findings.failures.some(({ counterexample }) => counterexample.end.ending === 'endless');
  return {
    ...options,
    overlook: settledProperties(findings, Boolean(options.crashes)).filter(
      (property) => hasCycle || property !== 'endless',
    ),
    maxStates: options.maxStates ?? (hasCycle ? STATES_PAST_A_CYCLE : undefined),
  };
}

function* checkUntilSettled(
  subject: Subject,
  options: CheckOptions,
  findings: Findings,
  hooks: CheckHooks,
): Generator<Findings, void> {
  for (
    let open, odds = options.odds;
    (open = openAspects(findings, Boolean(options.crashes))).length > 0;
    odds = false
  ) {
    const result = checkOnce(subject, optionsAfter(findings, { ...options, odds }), hooks);
    const { counterexample, undecided, approach, crashesLeftOut } = result;
    const first = findings.check && isDecisive(findings.check) ? findings.check : result;
    findings.check = { ...first, approach, crashesLeftOut };
    if (counterexample) noteSteps(findings, counterexample);
    if (counterexample) findings.failures.push({ counterexample, showsInRun: approach.method === 'one-run' });
    // A bound takes searches of its own, so the rest may yet be decided without it.
    else if (undecided) findings.gaps.push({ aspects: open.includes('cost') ? ['cost'] : open, ...undecided });
    yield findings;
    if (!isDecisive(result)) return;
  }
}

export function* checkSmallRings(
  subject: Subject,
  options: CheckOptions,
  findings: Findings,
  { onRing }: CheckHooks,
): Generator<Findings, void> {
  const hooks: CheckHooks = { onRing, onCost: (metric, cost, n) => noteCost(findings, metric, cost, n) };
  yield* checkUntilSettled(subject, { ...options, crashes: 0, crashesWhen: undefined }, findings, hooks);
  if (options.crashes) yield* checkUntilSettled(subject, options, findings, { onRing });
}
