import {
  describeEveryRing,
  describeMethod,
  describePass,
  describeRemovals,
  removalsOf,
  describeScope,
  describeSettings,
  describeTold,
  describeUndecided,
  type Approach,
  type CheckResult,
  type Counterexample,
} from '@ringleader/checker';
import { WAIVABLE } from '@ringleader/core';
import { showShard, type Shard } from '@ringleader/experiments';
import { counted } from '@ringleader/text';
import { repeatCommand, type NamedCheck, type RingSource } from './command-line.js';
import { counterexampleJson, executionBlocks } from './counterexample.js';
import { coverageBlocks, type CoveredResult } from './coverage.js';
import { withFlags } from './flags.js';
import { oddsBlocks } from './odds.js';
import { blocks, fact, gap, line, type Blocks, type Report } from './report.js';
import { violatedFacts } from './run.js';
import { message, unsure, VERDICTS } from './text.js';

function commandFor(
  counterexample: Counterexample,
  { method, assumptions }: Approach,
  job: NamedCheck,
  source: RingSource,
): string {
  // Told bounds, the right verdict depends on the class that was promised, which `run` cannot replace.
  const classMatters = job.assume?.rings !== undefined && assumptions.knows.includes('bounds');
  return repeatCommand({ counterexample, showsInRun: method === 'one-run' && !classMatters }, job, source);
}

interface CheckWording extends RingSource {
  readonly shard?: Shard;
  /** Leaves out a counterexample's steps and the command that repeats them, for a page that plays them itself. */
  readonly brief?: boolean;
}

/** The shard, if the result is of only a part of the check. */
const partOf = ({ shard }: CheckWording): Shard | undefined => (shard && shard.count > 1 ? shard : undefined);

function scopeFacts(job: NamedCheck, result: CheckResult, shard?: Shard): Blocks {
  const { approach, rings, runs, states } = result;
  const removals = !job.ring && describeRemovals(result);
  const everyRing = describeEveryRing(result);
  const work = [
    counted(rings, 'ring'),
    ...(runs > 0 || states === 0 ? [counted(runs, 'run')] : []),
    ...(states > 0 ? [counted(states, 'configuration')] : []),
  ];
  return [
    fact(job.ring ? 'ring' : 'rings', describeScope(approach, job)),
    removals ? fact('accepts', removals) : undefined,
    shard && fact('shard', `${showShard(shard)}; merge gives the verdict of the whole check`),
    fact('algorithm', `${approach.algorithm}, told ${describeTold(approach, job)}`),
    fact('method', describeMethod(approach, job)),
    everyRing ? fact('', message(everyRing)) : undefined,
    fact(
      'checked',
      work.join(', ') +
        (job.ring ? '' : `; each ring once, up to rotation${approach.assumptions.numeric ? '' : ' and renaming'}`),
    ),
  ];
}

/** An election from a textbook, such as LeLann's, may be right there and still fall short of our definition. */
function waiverBlocks({ violations }: Counterexample): Blocks {
  const broken = WAIVABLE.filter((property) => violations.some((violation) => violation.property === property));
  if (!violations.every(({ property }) => broken.some((each) => each === property))) return [];
  const list = broken.map((property) => `'${property}'`).join(', ');
  return [
    gap,
    broken.includes('early-halt') &&
      line('Explicit termination lets a process halt only after the leader has called elect, as on its announcement.'),
    line(`Some textbooks ask for less. If yours does, add ${list} to the algorithm's list "waives".`),
  ];
}

function verdictBlocks(job: NamedCheck, result: CheckResult, wording: CheckWording): Blocks {
  const { approach, counterexample, undecided } = result;
  const shard = partOf(wording);
  if (counterexample) {
    // The rings before it were decided, unless they were only sampled.
    const isSmallest = !job.ring && !shard && approach.method !== 'sampled';
    const where = describeSettings(counterexample.settings) + (isSmallest ? ', the smallest ring that breaks it' : '');
    return [
      violatedFacts(counterexample.violations, ` on ${where}`),
      !wording.brief && executionBlocks(counterexample, commandFor(counterexample, approach, job, wording)),
      waiverBlocks(counterexample),
    ];
  }
  if (undecided) return fact('verdict', [VERDICTS.undecided, ': ', message(describeUndecided(undecided))]);
  if (shard) return fact('verdict', 'nothing wrong in this shard');
  const verdict = result.ok ? VERDICTS.holds : [unsure('sampled'), ': no violation was found, which is not a pass'];
  return [fact('verdict', verdict), gap, describePass(result, job).map(line)];
}

export function checkJson(job: NamedCheck, result: CoveredResult, wording: CheckWording): Record<string, unknown> {
  const { ok, verdict, approach, claims, rings, runs, states, messages, counterexample, undecided, odds } = result;
  const whyEveryRing = approach.whyEveryRing ?? result.whySomeRings;
  return {
    ok,
    verdict,
    algorithm: approach.algorithm,
    params: approach.params,
    method: approach.method,
    behavioursFrom: approach.behavioursFrom,
    whyEveryRing: whyEveryRing && withFlags(whyEveryRing),
    crashes: approach.crashes,
    crashesWhen: approach.crashes && (job.crashesWhen ?? 'any'),
    crashesLeftOut: result.crashesLeftOut,
    claims,
    waives: approach.claims.waives,
    removed: removalsOf(result),
    purity: approach.purityTested ? (result.puritySampled ? 'sampled' : 'every-step') : undefined,
    rings,
    runs,
    messages,
    states: approach.method === 'explored' ? states : undefined,
    shard: partOf(wording),
    established: ok && !partOf(wording) ? describePass(result, job) : undefined,
    noVerdict: undecided && withFlags(describeUndecided(undecided)),
    odds: typeof odds === 'string' ? null : odds,
    noOdds: typeof odds === 'string' ? withFlags(odds) : undefined,
    neverRan: result.neverRan?.map(({ file, line }) => ({ file, line })),
    counterexample:
      counterexample && counterexampleJson(counterexample, commandFor(counterexample, approach, job, wording)),
  };
}

/** Of a check or a merge of checks. */
export function checkReport(job: NamedCheck, result: CoveredResult, wording: CheckWording = {}): Report {
  return {
    verdict: result.verdict,
    blocks: blocks(
      scopeFacts(job, result, partOf(wording)),
      verdictBlocks(job, result, wording),
      oddsBlocks(result),
      coverageBlocks(result),
    ),
    data: checkJson(job, result, wording),
  };
}
