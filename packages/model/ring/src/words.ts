import type { Label } from '@ringleader/core';

type Word = readonly Label[];

/** Lexicographic order, a proper prefix first: negative, zero or positive. */
export function compareWords(a: Word, b: Word): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    if (a[i] !== b[i]) return a[i] < b[i] ? -1 : 1;
  }
  return a.length - b.length;
}

export function leastLabel(word: Word): Label {
  return word.reduce((least, label) => (label < least ? label : least));
}

export function indexOfGreatest(word: Word): number {
  return word.reduce<number>((best, label, index) => (label > word[best] ? index : best), 0);
}

/** For each place, the length of the longest proper prefix that ends there too. It is Knuth, Morris and Pratt's table. */
export function bordersOf(word: Word): number[] {
  const borders = [0];
  let border = 0;
  for (let i = 1; i < word.length; i++) {
    while (border > 0 && word[i] !== word[border]) border = borders[border - 1];
    if (word[i] === word[border]) border++;
    borders.push(border);
  }
  return borders;
}

/** The least p with word[i] = word[i + p] throughout, in linear time. */
export function shortestPeriod(word: Word): number {
  return word.length - (bordersOf(word).at(-1) ?? 0);
}

/** The least rotation, other than 0, that leaves a ring unchanged. It is n when the ring is asymmetric. */
export function rotationPeriod(ring: Word): number {
  const period = shortestPeriod(ring);
  return ring.length % period === 0 ? period : ring.length;
}

/** Whether the first `length` labels come strictly before each of their rotations, by Duval's scan. */
export function isLyndon(word: Word, length: number = word.length): boolean {
  let period = 1;
  for (let i = 1; i < length; i++) {
    if (word[i] < word[i - period]) return false;
    if (word[i] !== word[i - period]) period = i + 1;
  }
  return period === length;
}

/** Where the least rotation begins (the first place, if there are several), in linear time. */
export function leastRotation(word: Word): number {
  const n = word.length;
  let best = 0;
  for (let rival = 1, matched = 0; rival < n && matched < n;) {
    const ours = word[(best + matched) % n];
    const theirs = word[(rival + matched) % n];
    if (ours === theirs) {
      matched++;
      continue;
    }
    // No rotation that begins inside the loser's matched stretch can be the least.
    if (ours < theirs) rival += matched + 1;
    else {
      best = Math.max(best + matched + 1, rival);
      rival = best + 1;
    }
    matched = 0;
  }
  return best;
}

/** The process whose labels, read against the direction of messages, form the least word. */
export function lyndonLeader(ring: Word): number {
  return ring.length - 1 - leastRotation(ring.toReversed());
}
