import {
  compareWords,
  indexOfGreatest,
  isLyndon,
  leastLabel,
  leastRotation,
  lyndonLeader,
  rotationPeriod,
  shortestPeriod,
} from '@ringleader/ring';
import fc from 'fast-check';
import { expect, it } from 'vitest';

const word = fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 1, maxLength: 9 });
const words = fc.oneof(
  word,
  fc.tuple(word, fc.integer({ min: 1, max: 20 })).map(([w, n]) => Array.from({ length: n }, (_, i) => w[i % w.length])),
);
const rotations = (w) => w.map((_, i) => [...w.slice(i), ...w.slice(0, i)].join(''));
const holds = (predicate) => fc.assert(fc.property(words, predicate), { numRuns: 3000 });

it('finds the shortest period', () => {
  holds((w) => shortestPeriod(w) === 1 + w.findIndex((_, p) => w.every((x, i) => i <= p || x === w[i - p - 1])));
});

it('finds the least rotation that changes nothing', () => {
  holds((w) => rotationPeriod(w) === new Set(rotations(w)).size);
});

it('knows a Lyndon word, and a Lyndon prefix', () => {
  holds((w) => {
    const [own, ...others] = rotations(w);
    const expected = others.every((other) => own < other);
    return isLyndon(w) === expected && isLyndon([...w, 0, 0], w.length) === expected;
  });
});

it('finds the first least rotation', () => {
  holds((w) => leastRotation(w) === rotations(w).indexOf(rotations(w).sort()[0]));
});

it('reads the Lyndon leader against the direction of messages', () => {
  holds((w) => {
    const views = w.map((_, i) => w.map((_, j) => w.at(i - j)).join(''));
    return views[lyndonLeader(w)] === views.toSorted()[0];
  });
});

it('compares words with a proper prefix first', () => {
  fc.assert(fc.property(word, word, (a, b) => Math.sign(compareWords(a, b)) === a.join('').localeCompare(b.join(''))));
  expect(leastLabel([2, 1, 3])).toBe(1);
});

it('reads each label a bounded number of times, even on the worst words', () => {
  const n = 5000;
  for (const labels of [
    [...Array(n).fill(0), 1],
    [1, ...Array(n).fill(0)],
    [...Array(n).fill(1), 0],
  ]) {
    for (const scan of [shortestPeriod, isLyndon, leastRotation]) {
      let reads = 0;
      scan(new Proxy(labels, { get: (target, key) => ((reads += key === 'length' ? 0 : 1), target[key]) }));
      expect(reads).toBeLessThan(8 * n);
    }
  }
});

it('finds the first of the greatest labels', () => {
  holds((w) => indexOfGreatest(w) === w.indexOf(Math.max(...w)));
});
