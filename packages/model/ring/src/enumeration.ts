import type { RingClass } from '@ringleader/core';

/** A set of rings, each taken once up to rotation and order-preserving renaming. */
export interface RingFamily {
  readonly rings: RingClass;
  /** Cuts the class to K_k. */
  readonly k?: number;
  /** At most so many distinct labels. */
  readonly labels?: number;
}

function limitsOf(n: number, { rings, k = n, labels = n }: RingFamily): { copies: number; alphabet: number } {
  return { copies: rings === 'distinct' ? 1 : k, alphabet: Math.min(n, labels) };
}

/**
 * Calls `visit` with the ranks of each ring of n processes, as its least rotation, in lexicographic order, beginning at
 * `from` if given. The array is reused between calls. Returning `false` from `visit` stops the enumeration.
 *
 * This is the necklace recursion of Fredricksen, Kessler and Maiorana, cut to words that skip no rank.
 */
export function forEachRing(
  n: number,
  family: RingFamily,
  visit: (ranks: readonly number[]) => unknown,
  from?: readonly number[],
): void {
  const { copies, alphabet } = limitsOf(n, family);
  const ranks = Array.from({ length: n }, () => 0);
  const counts = Array.from({ length: alphabet }, () => 0);
  const belongs = (period: number): boolean =>
    family.rings === 'any' ? n % period === 0 : period === n && (family.rings !== 'unique' || counts.includes(1));

  function extend(length: number, period: number, used: number, greatest: number, floor?: readonly number[]): boolean {
    if (length === n) return !belongs(period) || visit(ranks) !== false;
    const repeat = ranks[length - period];
    for (let rank = Math.max(repeat, floor?.[length] ?? 0); rank < alphabet; rank++) {
      const nowUsed = counts[rank] === 0 ? used + 1 : used;
      const nowGreatest = Math.max(greatest, rank);
      const skipped = nowGreatest + 1 - nowUsed;
      if (counts[rank] === copies || skipped > n - length - 1) continue;
      ranks[length] = rank;
      counts[rank]++;
      const nextFloor = rank === floor?.[length] ? floor : undefined;
      const goOn = extend(length + 1, rank === repeat ? period : length + 1, nowUsed, nowGreatest, nextFloor);
      counts[rank]--;
      if (!goOn) return false;
    }
    return true;
  }

  if (copies * alphabet < n) return;
  counts[0] = 1;
  extend(1, 1, 1, 0, from);
}

/** So many rings in the order of `forEachRing`, from the first of them. */
export interface Stretch {
  readonly n: number;
  readonly first: readonly number[];
  readonly count: number;
}

/** Cuts the rings of one size into stretches of at most so many, each found only when it is asked for. */
export function* stretchesOf(n: number, family: RingFamily, most: number): Generator<Stretch> {
  for (let from: readonly number[] | undefined = []; from;) {
    const marks: number[][] = [];
    let count = 0;
    const visit = (ranks: readonly number[]): boolean => {
      if (count === 0 || count === most) marks.push([...ranks]);
      return count++ < most;
    };
    forEachRing(n, family, visit, from);
    if (count > 0) yield { n, first: marks[0], count: Math.min(count, most) };
    from = marks.at(1);
  }
}

/** Visits a stretch while `visit` returns true. Each ring has an array of its own. */
export function forEachRingIn(
  { n, first, count }: Stretch,
  family: RingFamily,
  visit: (ranks: number[]) => boolean,
): void {
  let left = count;
  forEachRing(n, family, (ranks) => visit([...ranks]) && --left > 0, first);
}

/** Roughly how many rings `forEachRing` goes through, without enumerating: the words that skip no rank, over n. */
export function estimateRings(n: number, family: RingFamily): number {
  const { copies, alphabet } = limitsOf(n, family);
  // words[length] counts the words that use each of the ranks so far.
  let words = Array.from({ length: n + 1 }, (_, length): number => (length === 0 ? 1 : 0));
  let total = 0;
  for (let rank = 0; rank < alphabet; rank++) {
    words = words.map((_, length, shorter) => {
      let sum = 0;
      for (let count = 1, placings = length; count <= Math.min(copies, length); count++) {
        sum += placings * shorter[length - count];
        placings = (placings * (length - count)) / (count + 1);
      }
      return sum;
    });
    total += words[n];
  }
  return Math.ceil(total / n);
}
