import type { Assumptions, Label, Told } from '@ringleader/core';
import type { Classification } from '@ringleader/ring';
import type { Property } from './violation.js';

/** What a run has to achieve. */
export interface Problem {
  readonly labels: readonly Label[];
  readonly explicit: boolean;
  readonly weak: boolean;
  /** When false, every process must say "impossible" and halt. */
  readonly mustElect: boolean;
  /** Violations of these are not reported: they are waived, or the caller has seen enough of them. */
  readonly overlooked?: readonly Property[];
  /** How a label reads in a sentence. */
  readonly showLabel: (label: Label) => string;
}

/** Whether the right outcome is a leader rather than "impossible", from the ring and what processes are told. */
export function mustElect(assumptions: Assumptions, ring: Classification, told: Told): boolean {
  const { knows } = assumptions;
  const canDecide = knows.includes('n') || knows.includes('bounds');
  if (assumptions.randomised || !canDecide) return true;
  if (!ring.asymmetric) return false;
  // No process can tell the ring from the same ring twice over, unless what it was promised rules that one out.
  const admitsDouble =
    assumptions.rings === 'any' &&
    !knows.includes('n') &&
    told.bounds.max >= 2 * ring.n &&
    (!knows.includes('k') || told.k >= 2 * ring.multiplicity);
  return !admitsDouble;
}

/** One leader or, in a weak election, two that are neighbours. `leaders` is in increasing order. */
export function acceptableLeaders(leaders: readonly number[], n: number, weak: boolean): boolean {
  if (leaders.length !== 2 || !weak) return leaders.length === 1;
  const gap = leaders[1] - leaders[0];
  return gap === 1 || gap === n - 1;
}
