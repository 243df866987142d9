import type { CheckOptions } from '@ringleader/checker';
import type { Assumptions } from '@ringleader/core';
import { classify, inClass, ringOfRanks, shuffle, type Random } from '@ringleader/ring';

type Terms = Pick<Assumptions, 'rings' | 'knows' | 'numeric'>;
type RingLimits = Pick<CheckOptions, 'k' | 'labels' | 'bounds'>;

/** Costs grow with the k that processes are told, so unless the exercise fixes it, a label is repeated only so often. */
const COPIES_WHEN_TOLD_K = 4;

const upTo = (n: number): number[] => Array.from({ length: n }, (_, i) => i);

/** In a numeric exercise, `labels` is the greatest value on the small rings, and no limit on the large ones. */
const mostLabels = (n: number, { numeric }: Terms, { labels = n }: RingLimits): number => (numeric ? n : labels);

/** The greatest multiplicity in the large rings of a size. */
export function mostCopies(n: number, terms: Terms, limits: RingLimits): number {
  const [{ rings, knows }, { k }, labels] = [terms, limits, mostLabels(n, terms, limits)];
  if (rings === 'distinct') return 1;
  return k ?? (knows.includes('k') ? Math.max(COPIES_WHEN_TOLD_K, Math.ceil(n / Math.max(1, labels - 1))) : n);
}

/** How many distinct labels a ring of this size can have, in increasing order. There is none if no ring fits. */
export function labelCounts(n: number, terms: Terms, limits: RingLimits): number[] {
  const { bounds = { min: n, max: n } } = limits;
  if (n < bounds.min || n > bounds.max) return [];
  const singles = terms.rings === 'unique' ? 1 : 0;
  const fewest = Math.max(
    singles + Math.ceil((n - singles) / mostCopies(n, terms, limits)),
    terms.rings === 'any' ? 1 : Math.min(n, 2),
  );
  return upTo(Math.min(n, mostLabels(n, terms, limits)) + 1).slice(fewest);
}

export function fits(ranks: readonly number[], terms: Terms, limits: RingLimits): boolean {
  const classes = classify(ringOfRanks(ranks));
  const { n, multiplicity, distinctLabels } = classes;
  return (
    inClass(classes, terms.rings) &&
    multiplicity <= mostCopies(n, terms, limits) &&
    distinctLabels <= mostLabels(n, terms, limits) &&
    n >= (limits.bounds?.min ?? n)
  );
}

/** So many distinct labels, dealt round and round. In the class `unique`, one of them is dealt only once. */
function deal(n: number, count: number, { rings }: Terms, random: Random): number[] {
  if (rings !== 'unique' || count === n) return upTo(n).map((place) => place % count);
  const single = random(count);
  const others = upTo(count).filter((rank) => rank !== single);
  return [single, ...upTo(n - 1).map((place) => others[place % others.length])];
}

/**
 * Sorted labels, reordered so that every other one is a local maximum, and the same again among those. It makes an
 * election that halves the competitors go through the most phases.
 */
function interleave(sorted: readonly number[]): number[] {
  if (sorted.length < 2) return [...sorted];
  const half = Math.ceil(sorted.length / 2);
  const greater = interleave(sorted.slice(half));
  return sorted.slice(0, half).flatMap((rank, place) => [rank, ...greater.slice(place, place + 1)]);
}

/** Ascending, descending, interleaved and periodic rings, with the most labels, the fewest, and about two of each. */
export function orderedRings(n: number, terms: Terms, limits: RingLimits, random: Random): number[][] {
  const counts = labelCounts(n, terms, limits);
  const chosen = counts.filter((count, i) => i === 0 || i === counts.length - 1 || count === Math.ceil(n / 2));
  const rings = chosen.reverse().flatMap((count) => {
    const periodic = deal(n, count, terms, random);
    const ascending = periodic.toSorted((a, b) => a - b);
    const interleaved = interleave(ascending);
    return [ascending, ascending.toReversed(), interleaved, interleave(ascending.toReversed()), periodic];
  });
  return [...new Map(rings.map((ranks) => [ranks.join(), ranks])).values()].filter((ranks) =>
    fits(ranks, terms, limits),
  );
}

/** Up to so many seeded rings. The few that turn out symmetric may not fit. */
export function randomRings(n: number, terms: Terms, limits: RingLimits, random: Random, wanted: number): number[][] {
  const counts = labelCounts(n, terms, limits);
  return upTo(wanted)
    .map(() => shuffle(deal(n, counts[random(counts.length)], terms, random), random))
    .filter((ranks) => fits(ranks, terms, limits));
}
