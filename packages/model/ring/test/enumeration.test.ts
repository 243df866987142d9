import { RING_CLASSES } from '@ringleader/core';
import {
  classify,
  estimateRings,
  forEachRing,
  forEachRingIn,
  inClass,
  leastRotation,
  ringOfRanks,
  stretchesOf,
} from '@ringleader/ring';
import { expect, it } from 'vitest';

function list(n, family, from) {
  const found = [];
  forEachRing(n, family, (ranks) => found.push(ranks.join('')), from);
  return found;
}

it.each([
  ['any', [1, 2, 5, 20, 109, 784, 6757, 68240, 787477]],
  ['asymmetric', [1, 1, 4, 18, 108, 778, 6756, 68220, 787472]],
  ['unique', [1, 1, 4, 17, 104, 757, 6650, 67517, 782780]],
  ['distinct', [1, 1, 2, 6, 24, 120, 720, 5040, 40320]],
])('counts the rings of the class %s', (rings, counts) => {
  const found = counts.map((_, i) => {
    let count = 0;
    forEachRing(i + 1, { rings }, () => count++);
    return count;
  });
  expect(found).toEqual(counts);
});

it('lists just what filtering every word does, in order, under every cut', () => {
  for (let n = 1; n <= 5; n++) {
    const words = Array.from({ length: n ** n }, (_, i) =>
      n === 1 ? [0] : [...i.toString(n).padStart(n, '0')].map(Number),
    );
    const canonical = words.filter((word) => new Set(word).size === Math.max(...word) + 1 && leastRotation(word) === 0);
    for (const rings of RING_CLASSES) {
      for (const [k, labels] of [
        [n, n],
        [1, n],
        [2, n],
        [n, 2],
        [2, 3],
        [2, 2],
      ]) {
        const expected = canonical.filter((word) => {
          const classes = classify(ringOfRanks(word));
          return inClass(classes, rings) && classes.multiplicity <= k && classes.distinctLabels <= labels;
        });
        expect(list(n, { rings, k, labels })).toEqual(expected.map((word) => word.join('')));
      }
    }
  }
});

it('resumes from any ring, and stops when told', () => {
  const all = list(5, { rings: 'any' });
  all.forEach((ring, i) => expect(list(5, { rings: 'any' }, [...ring].map(Number))).toEqual(all.slice(i)));
  let visits = 0;
  forEachRing(5, { rings: 'any' }, () => ++visits < 7);
  expect(visits).toBe(7);
});

it.each([1, 5, 24, 1000])('stretches of at most %i hold each ring once, in order', (most) => {
  const family = { rings: 'distinct' };
  const seen = [];
  for (const stretch of stretchesOf(5, family, most)) {
    const before = seen.length;
    forEachRingIn(stretch, family, (ranks) => seen.push(ranks.join('')) > 0);
    expect([stretch.count, seen.length - before]).toEqual(Array(2).fill(Math.min(most, 24 - before)));
  }
  expect(seen).toEqual(list(5, family));
  expect([...stretchesOf(5, { rings: 'distinct', labels: 2 }, most)]).toEqual([]);
});

it('estimates the count closely', () => {
  for (const family of [{ rings: 'any' }, { rings: 'distinct' }, { rings: 'any', k: 2 }, { rings: 'any', labels: 3 }]) {
    expect(estimateRings(7, family) / list(7, family).length).toBeCloseTo(1, 1);
  }
});
