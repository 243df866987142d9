import { refute, type Refutation } from '@ringleader/checker';
import { labelsOf } from '@ringleader/ring';
import type { Parts } from '@ringleader/simulator';

const THEOREMS = {
  unique: { class: 'U*', termination: 'explicit' },
  asymmetric: { class: 'A', termination: 'explicit' },
  bounded: { class: 'K_k, k ≥ 2', termination: 'implicit' },
} as const;

/** A row with no algorithm, and the algorithm, by name or path, on which its proof is carried out. */
export interface ImpossibilityEntry {
  readonly claim: keyof typeof THEOREMS;
  readonly algorithm: string;
}

export interface ImpossibilityRow extends Pick<Refutation, 'claim' | 'algorithm' | 'outcome' | 'leaders' | 'property'> {
  readonly class: string;
  /** The kind that no algorithm achieves on the class. */
  readonly termination: string;
  readonly title: string;
  /** What the algorithm was told. */
  readonly k: number | null;
  readonly labels: readonly string[];
}

export function runImpossibility({ claim, algorithm: source }: ImpossibilityEntry, parts: Parts): ImpossibilityRow {
  const subject = parts.algorithm(source);
  const theorem = THEOREMS[claim];
  const { algorithm, outcome, leaders, property, settings } = refute(subject, {
    claim,
    termination: theorem.termination,
  });
  const title = subject.about?.title ?? algorithm;
  return {
    ...theorem,
    claim,
    algorithm,
    title,
    k: settings.k ?? null,
    labels: labelsOf(settings.ring),
    outcome,
    leaders,
    property,
  };
}
