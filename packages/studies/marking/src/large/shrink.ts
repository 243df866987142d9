function without(ranks: readonly number[], from: number, count: number): number[] {
  const kept = ranks.toSpliced(from, count);
  const order = new Map([...new Set(kept)].sort((a, b) => a - b).map((rank, place) => [rank, place]));
  return kept.map((rank) => order.get(rank) as number);
}

/**
 * Takes stretches of processes out of a ring for as long as it still fails: halves at first, and single processes in
 * the end. The result need not be the smallest ring that fails.
 */
export function shrink(ranks: readonly number[], fails: (ranks: readonly number[]) => boolean): readonly number[] {
  let least = ranks;
  for (let count = Math.floor(ranks.length / 2); count >= 1; count = Math.floor(count / 2)) {
    for (let from = 0; from < least.length && count < least.length;) {
      const smaller = without(least, from, count);
      if (fails(smaller)) least = smaller;
      else from += count;
    }
  }
  return least;
}
