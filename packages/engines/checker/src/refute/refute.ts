import { InputError, type Algorithm } from '@ringleader/core';
import { guardAlgorithm } from '@ringleader/guard';
import type { Property, Violation } from '@ringleader/judge';
import { instantiate, paramsOf, type RunOptions } from '@ringleader/model';
import { Purity } from '@ringleader/purity';
import { generateRing } from '@ringleader/ring';
import { mention } from '@ringleader/text';
import { subjectOf, type CheckHooks, type Subject } from '../options.js';
import { Argument, type RefuteOptions } from './argument.js';
import { refuteSpeed, refuteUnbounded } from './repetition.js';
import { refuteBounded, refuteFewLabels, refuteLooseBounds, refuteWeak } from './symmetry.js';
import type { TwinTest } from './twins.js';

/** As many as a check tests for purity in a run that fails. */
const STEPS_CONFIRMED = 2000;
/** Testing purity repeats the run several times, so past this size only the small ring is tested. */
const LARGEST_RING_TESTED = 100;

const CONSTRUCTIONS = {
  unique: { statement: 'elects on every ring with a unique label (U*)', build: refuteUnbounded },
  asymmetric: { statement: 'elects on every asymmetric ring (A)', build: refuteUnbounded },
  bounded: { statement: 'elects on every ring of multiplicity at most k (K_k)', build: refuteBounded },
  time: { statement: 'elects on U* ∩ K_k, faster than Ω(kn)', build: refuteSpeed },
  labels: { statement: 'elects on every ring of n processes with few labels', build: refuteFewLabels },
  weak: { statement: 'elects weakly on every ring, told n', build: refuteWeak },
  bounds: { statement: 'elects on every asymmetric ring, told bounds with M ≥ 2m', build: refuteLooseBounds },
};

export type Claim = keyof typeof CONSTRUCTIONS;
export const CLAIMS = Object.keys(CONSTRUCTIONS) as readonly Claim[];

export interface Refutation {
  readonly algorithm: string;
  readonly claim: Claim;
  /** The claim in words, to follow the algorithm's name. */
  readonly statement: string;
  /** `undecided`: a run met its message budget with no violation. */
  readonly outcome: 'refuted' | 'survived' | 'undecided';
  /** The ring that settled it, and what the processes were told. */
  readonly settings: RunOptions;
  readonly leaders: readonly number[];
  readonly property: Property | null;
  readonly violations: readonly Violation[];
  /** The proof's steps, as they went for this algorithm. */
  readonly argument: readonly string[];
  readonly twins?: TwinTest;
}

function naturalClaim({ rings, knows }: Algorithm): Claim {
  if (knows.includes('bounds') && !knows.includes('n')) return 'bounds';
  if (knows.includes('n')) return 'labels';
  return rings === 'any' ? 'bounded' : rings === 'asymmetric' ? 'asymmetric' : 'unique';
}

function refuseUnusedOptions(claim: Claim, options: RefuteOptions): void {
  // Each of these two options serves the claim of its own name.
  const unused = (['labels', 'bounds'] as const).find((name) => options[name] !== undefined && name !== claim);
  if (unused)
    throw new InputError(`${mention(unused)} goes with ${mention({ claim: unused })}, not with the claim ${claim}`);
  if (claim === 'bounds' && options.n !== undefined) {
    throw new InputError(
      `the claim bounds takes the size of its ring from ${mention('bounds')}, not from ${mention('n')}`,
    );
  }
}

/** Builds the ring on which an algorithm must fail if it made a claim that a theorem rules out, and runs it. */
export function refute(
  refuted: Algorithm | Subject,
  options: RefuteOptions & { readonly claim?: Claim } = {},
  hooks?: CheckHooks,
): Refutation {
  const subject = subjectOf(refuted);
  const algorithm = subject.trusted ? subject.algorithm : guardAlgorithm(subject.algorithm, subject.watch);
  const { claim = naturalClaim(algorithm) } = options;
  refuseUnusedOptions(claim, options);
  const { statement, build } = CONSTRUCTIONS[claim];
  const argument = new Argument(claim === 'weak' ? { ...algorithm, weak: true } : algorithm, options, hooks);
  if (algorithm.knows.includes('initiator')) argument.say('Let every process be an initiator.');
  // The proofs are about algorithms of the model, so one that cheats refutes nothing and survives nothing.
  const sample = generateRing('ascending', { n: 3 });
  hooks?.onRing?.(sample);
  const purity = subject.trusted ? undefined : new Purity(subject);
  purity?.testRun(instantiate(argument.setup(sample, {})), STEPS_CONFIRMED);
  const { setup, result, violations } = build(argument, options);
  if (setup.ring.ranks.length <= LARGEST_RING_TESTED) purity?.testRun(instantiate(setup), STEPS_CONFIRMED);
  const { ring, k, bounds, flipped, assume } = setup;
  const params = algorithm.params && paramsOf(algorithm, setup.params);
  return {
    algorithm: algorithm.name,
    claim,
    statement,
    outcome: violations.length > 0 ? 'refuted' : result.ending === 'complete' ? 'survived' : 'undecided',
    settings: { ring, k: algorithm.knows.includes('k') ? k : undefined, bounds, flipped, params, assume },
    leaders: result.leaders,
    property: violations.at(0)?.property ?? null,
    violations,
    argument: argument.steps,
    twins: argument.twins,
  };
}
