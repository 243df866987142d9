import { InputError, type Params, type Told } from '@ringleader/core';
import { whyToldFalsely } from '@ringleader/model';
import { classify, type Classification, type Ring } from '@ringleader/ring';
import type { RunOptions } from '@ringleader/simulator';

/**
 * A ring, and the k and bounds that its processes would be told: by default its multiplicity, and n,n.
 * A parameter goes to each algorithm that has it.
 */
export type Question = Pick<RunOptions, 'ring' | 'k' | 'bounds' | 'params'>;

export interface Situation {
  readonly ring: Ring;
  readonly classes: Classification;
  readonly told: Told;
  readonly params?: Params;
}

/** Throws an `InputError` if k or the bounds are false of the ring. */
export function situationOf(question: Question): Situation {
  const { ring, params } = question;
  const classes = classify(ring);
  const falsehood = whyToldFalsely({ setup: question, classes });
  if (falsehood !== undefined) throw new InputError(falsehood);
  const { n, multiplicity } = classes;
  return {
    ring,
    classes,
    params,
    told: { n, k: question.k ?? multiplicity, bounds: question.bounds ?? { min: n, max: n } },
  };
}
