import {
  assumptionsOf,
  goalOf,
  type Goal,
  InputError,
  type Assumptions,
  type Metric,
  type Params,
} from '@ringleader/core';
import { METRICS } from '@ringleader/metrics';
import {
  claimsMadeBy,
  DEFAULT_FAULTS,
  isDisturbed,
  isExpectation,
  type Expectation,
  leadersMayOverlap,
  oneRunSettles,
  paramsOf,
  requireCrashable,
} from '@ringleader/model';
import { mention } from '@ringleader/text';
import type { CheckOptions, Subject } from './options.js';

/** `one-run`: one run settles every schedule. `explored`: every reachable configuration. `sampled`: seeded runs. */
export type Method = 'one-run' | 'explored' | 'sampled';

/** How a check goes about it, as plain data. */
export interface Approach {
  readonly algorithm: string;
  readonly assumptions: Required<Assumptions>;
  /** Missing if the algorithm has none. */
  readonly params?: Params;
  readonly method: Method;
  /** From this size on, there is one run for each behaviour. */
  readonly behavioursFrom?: number;
  /** Why a check that is large enough for that goes ring by ring. */
  readonly whyEveryRing?: string;
  readonly channel: string;
  readonly faults: number;
  /** The most in one execution. Missing if nothing crashes. */
  readonly crashes?: number;
  /** Set if nothing crashes, though the algorithm has a step for that. */
  readonly crashesUntried?: true;
  /** The algorithm's `accepts` narrows the class. */
  readonly narrowed: boolean;
  readonly purityTested: boolean;
  /** What the algorithm claims, under the claims' names, but for its bounds. */
  readonly claims: Goal & {
    readonly invariants: 'none' | 'checked' | 'unchecked';
    /** Set if a user's algorithm has lemmas that were not asked for: whether they are all its invariants, or some. */
    readonly lemmasLeftOut?: 'all' | 'some';
    /** Set if some of its invariants are of each process. `invariants` speaks of the others. */
    readonly ofEach?: true;
    readonly expectedLeader: boolean;
    readonly costs: readonly Metric[];
    /** Missing if there are none. */
    readonly expectations?: readonly Expectation[];
  };
}

function refuseContradictions({ algorithm }: Subject, options: CheckOptions): void {
  const { ring, samples, odds, interleavings, initiators } = options;
  if (algorithm.costs?.memoryBits && !algorithm.stateBits) {
    throw new InputError(
      `${algorithm.name} declares a bound on memory, which cannot be evaluated without stateBits(state, b): ` +
        'add that function, or leave out costs.memoryBits',
    );
  }
  if (algorithm.expectedCosts && (!algorithm.randomised || (algorithm.expectedCosts.time && !algorithm.synchronous))) {
    throw new InputError(
      'expectedCosts needs "randomised", and its time needs "synchronous" too; otherwise bound every run with costs',
    );
  }
  const exhaustive = odds ? 'odds' : interleavings ? 'interleavings' : undefined;
  if (samples !== undefined && exhaustive) {
    throw new InputError(`${mention(exhaustive)} needs every execution, so it does not go with ${mention('samples')}`);
  }
  const ofOneRing = odds ? 'odds' : initiators ? 'initiators' : undefined;
  if (!ring && ofOneRing)
    throw new InputError(`${mention(ofOneRing)} is for one ring: give it with ${mention('ring')}`);
}

/** The approach to each ring, which takes no run to find. */
export function approachToRings(subject: Subject, options: CheckOptions): Approach {
  refuseContradictions(subject, options);
  const { algorithm, channel, trusted } = subject;
  const { interleavings, samples } = options;
  const assumptions = { ...assumptionsOf(algorithm), ...options.assume };
  const faults = channel?.faults ? (options.faults ?? DEFAULT_FAULTS) : 0;
  const crashes = options.crashes ?? (algorithm.neighbourCrashed ? 1 : 0);
  if (crashes > 0) requireCrashable(algorithm.name, assumptions);
  else if (options.crashesWhen)
    throw new InputError(`${mention('crashesWhen')} has no effect without ${mention('crashes')}`);
  if (samples !== undefined && samples <= crashes) {
    throw new InputError(
      `each number of crashes from 0 to ${crashes} needs a run of its own: give at least ${mention({ samples: crashes + 1 })}`,
    );
  }
  const made = claimsMadeBy(algorithm);
  const hasInvariants = made.includes('invariants');
  const conditions = { assumptions, faults, crashes };
  // Lemmas are about undisturbed executions, and are explored only on request.
  const wantsLemmas = interleavings === true && !isDisturbed(conditions);
  const ofConfigurations = algorithm.invariants?.filter((invariant) => invariant.holds !== undefined);
  const lemmas = ofConfigurations?.filter(({ lemma }) => trusted === true || lemma).length ?? 0;
  const onlyLemmas = lemmas === ofConfigurations?.length;
  const wantsInvariants = hasInvariants && (onlyLemmas ? wantsLemmas : interleavings !== false);
  const wantsOrders = (interleavings === true && !assumptions.synchronous) || leadersMayOverlap(assumptions, algorithm);
  const needsSearch = wantsInvariants || wantsOrders || !oneRunSettles(conditions);
  return {
    algorithm: algorithm.name,
    assumptions,
    params: (algorithm.params ?? options.params) && paramsOf(algorithm, options.params),
    method: !needsSearch ? 'one-run' : samples === undefined ? 'explored' : 'sampled',
    channel: channel?.name ?? 'fifo',
    faults,
    crashes: crashes || undefined,
    ...(crashes === 0 && algorithm.neighbourCrashed !== undefined && { crashesUntried: true }),
    narrowed: algorithm.accepts !== undefined && options.assume?.rings === undefined,
    purityTested: !trusted,
    claims: {
      invariants: !hasInvariants ? 'none' : wantsInvariants ? 'checked' : 'unchecked',
      ...(!trusted && lemmas > 0 && !wantsLemmas && { lemmasLeftOut: onlyLemmas ? 'all' : 'some' }),
      ...(made.includes('ofEach') && { ofEach: true }),
      expectedLeader: made.includes('expectedLeader'),
      costs: METRICS.filter((metric) => made.includes(metric)),
      ...(made.some(isExpectation) && { expectations: made.filter(isExpectation) }),
      ...goalOf(algorithm),
    },
  };
}
