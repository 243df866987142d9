import type { Label } from '@ringleader/core';
import { bordersOf } from '@ringleader/ring';

/** The length of the longest prefix that holds no label more than k times. */
function longestWithin(word: readonly Label[], k: number): number {
  const copies = new Map<Label, number>();
  for (const [place, label] of word.entries()) {
    const count = (copies.get(label) ?? 0) + 1;
    if (count > k) return place;
    copies.set(label, count);
  }
  return word.length;
}

/**
 * The size of the ring, once the word is sure to be longer than it and only one ring of A ∩ K_k can explain the word.
 * With k = 2, 1,2,1,2 may be the start of a larger ring, and 1,2,1,2,1 comes only from the ring 1,2.
 */
export function sizeOfRing(word: readonly Label[], k: number): number | undefined {
  const longest = longestWithin(word, k);
  if (longest === word.length) return undefined;
  const borders = bordersOf(word);
  const isRepetition = (length: number): boolean =>
    borders[length - 1] > 0 && length % (length - borders[length - 1]) === 0;
  const candidates: number[] = [];
  // Each border leaves a period, and a shorter border a longer one.
  for (let border = borders[word.length - 1]; border > 0; border = borders[border - 1]) {
    const period = word.length - border;
    if (period <= longest && !isRepetition(period)) candidates.push(period);
  }
  return candidates.length === 1 ? candidates[0] : undefined;
}
