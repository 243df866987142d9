import type { Assumptions, Label, Told } from '@ringleader/core';
import type { Classification } from '@ringleader/ring';
import type { Statuses } from './evidence.js';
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

/** Whether the algorithm is held to "impossible" on some rings. Any other must always elect. */
export function maySayImpossible({ knows, randomised }: Assumptions): boolean {
  return !randomised && (knows.includes('n') || knows.includes('bounds'));
}

/** An `accepts` that rules out the ring twice over is asked about more copies of it, up to so many processes in all. */
const LARGEST_REPETITION_ASKED = 256;

/**
 * Whether the right outcome is a leader rather than "impossible", from the ring and what processes are told.
 * `acceptsCopies` says whether the algorithm's class, as it has narrowed it, has the ring written out so many times.
 */
export function mustElect(
  assumptions: Assumptions,
  ring: Classification,
  told: Told,
  acceptsCopies: (copies: number) => boolean = () => true,
): boolean {
  const { knows, rings } = assumptions;
  if (!maySayImpossible(assumptions)) return true;
  if (!ring.asymmetric) return false;
  if (rings !== 'any' || knows.includes('n')) return true;
  // No process can tell the ring from the same ring several times over, unless what it was promised rules that out.
  const mostCopies = Math.min(
    told.bounds.max / ring.n,
    knows.includes('k') ? told.k / ring.multiplicity : Infinity,
    Math.max(2, LARGEST_REPETITION_ASKED / ring.n),
  );
  for (let copies = 2; copies <= mostCopies; copies++) if (acceptsCopies(copies)) return false;
  return true;
}

/** One leader or, in a weak election, two that are neighbours. `leaders` is in increasing order. */
export function acceptableLeaders(leaders: readonly number[], statuses: Statuses, weak: boolean): boolean {
  if (leaders.length !== 2 || !weak) return leaders.length === 1;
  const between = (from: number, to?: number): number => statuses.slice(from, to).filter(({ dead }) => !dead).length;
  return between(leaders[0] + 1, leaders[1]) === 0 || between(0, leaders[0]) + between(leaders[1] + 1) === 0;
}
