import type { Elects, Label } from '@ringleader/core';

export const ELECTED_LABELS: Readonly<Record<Elects, string>> = {
  greatest: 'the greatest label',
  least: 'the least label',
  'least-unique': 'the least unique label',
};

/** The label that `elects` picks from a ring's, given the place of each in their order. There may be no unique one. */
export function labelElected(
  elects: Elects | undefined,
  labels: readonly Label[],
  ranks: readonly number[],
): Label | undefined {
  if (elects === undefined) return undefined;
  let rank = 0;
  if (elects === 'greatest') for (const each of ranks) rank = Math.max(rank, each);
  // On most rings the least label of all is unique, and nothing need be counted.
  if (elects === 'least-unique' && ranks.indexOf(0) !== ranks.lastIndexOf(0)) {
    const copies = new Array<number>(ranks.length).fill(0);
    for (const each of ranks) copies[each]++;
    rank = copies.indexOf(1);
  }
  return rank < 0 ? undefined : labels[ranks.indexOf(rank)];
}
