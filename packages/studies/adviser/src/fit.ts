import type { Algorithm } from '@ringleader/core';
import { mustElect } from '@ringleader/judge';
import { whyTooCostly, workloadOf } from '@ringleader/metrics';
import { instantiate, ownParams, paramsOf } from '@ringleader/model';
import { describeMultiplicity, inClass } from '@ringleader/ring';
import type { Situation } from './situation.js';

/** What an algorithm's declared assumptions say of it on one ring. */
export interface Fit {
  readonly algorithm: string;
  readonly applies: boolean;
  /** False for one that applies means that it rightly says "impossible". */
  readonly elects: boolean;
  /** Why it does not elect. */
  readonly reason: string | null;
  /** Why a simulation of it would be refused, although it applies. */
  readonly tooCostly: string | null;
  /** Where it differs from a deterministic election of one leader, with explicit termination, on one-way links. */
  readonly traits: readonly string[];
}

function traitsOf(algorithm: Algorithm): string[] {
  const { termination, links = 'one-way' } = algorithm;
  return [
    ...(termination === 'implicit' ? [termination] : []),
    ...(links === 'one-way' ? [] : [links]),
    ...(['weak', 'synchronous', 'randomised', 'numeric'] as const).filter((trait) => algorithm[trait]),
  ];
}

function whyNotApplicable(algorithm: Algorithm, { ring, classes, told, params }: Situation): string | null {
  if (inClass(classes, algorithm.rings)) {
    return !algorithm.accepts ||
      instantiate({ algorithm, ring, ...told, params: ownParams(algorithm, params) }).claimsApply
      ? null
      : 'the ring is not one that it accepts';
  }
  if (algorithm.rings === 'distinct') return `needs distinct labels, and ${describeMultiplicity(ring, classes)}`;
  if (algorithm.rings === 'unique') return 'needs a unique label, and every label repeats';
  return `needs an asymmetric ring, and a rotation by ${classes.period} leaves this one unchanged`;
}

export function fitOf(algorithm: Algorithm, situation: Situation): Fit {
  const { ring, classes, told } = situation;
  const misfit = whyNotApplicable(algorithm, situation);
  const applies = misfit === null;
  const elects = applies && mustElect(algorithm, classes, told);
  const obstacle = classes.asymmetric ? 'the bounds admit the same ring twice over' : 'the ring is symmetric';
  const params = applies ? paramsOf(algorithm, ownParams(algorithm, situation.params)) : {};
  const workload = workloadOf(algorithm, { labels: ring.ranks, classes }, { ...told, params });
  return {
    algorithm: algorithm.name,
    applies,
    elects,
    reason: elects ? null : (misfit ?? obstacle),
    tooCostly: applies ? (whyTooCostly(workload) ?? null) : null,
    traits: traitsOf(algorithm),
  };
}
