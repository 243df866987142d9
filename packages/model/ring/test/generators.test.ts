import { classify, createRandom, deriveSeed, generateRing, generators, labelsOf, shuffle } from '@ringleader/ring';
import fc from 'fast-check';
import { expect, it } from 'vitest';

const text = (kind, options) => labelsOf(generateRing(kind, options)).join();
const options = fc.record({ n: fc.integer({ min: 1, max: 40 }), k: fc.integer({ min: 1, max: 8 }), seed: fc.nat() });

it.each([
  ['distinct', () => ({ multiplicity: 1 })],
  ['unique', ({ n, k }) => ({ hasUniqueLabel: true, multiplicity: Math.max(1, Math.min(k, n - 1)) })],
  ['asymmetric', ({ n, k }) => ({ asymmetric: true, multiplicity: Math.max(1, Math.min(k, n - 1)) })],
])('makes %s rings of the size and multiplicity asked for', (kind, expected) => {
  fc.assert(
    fc.property(options, (given) => {
      const ring = generateRing(kind, given);
      expect(classify(ring)).toMatchObject({
        n: given.n,
        distinctLabels: new Set(ring.ranks).size,
        ...expected(given),
      });
    }),
    { numRuns: 500 },
  );
});

it('makes the fixed kinds', () => {
  expect(text('Ascending', { n: 3 })).toBe('1,2,3');
  expect(text('descending', { n: 3 })).toBe('3,2,1');
  expect(text('lower-bound', { n: 3, k: 2 })).toBe('1,2,3,1,2,3,4');
  expect(classify(generateRing('symmetric', { n: 12, k: 3 }))).toMatchObject({ n: 12, period: 4, multiplicity: 3 });
  expect(classify(generateRing('symmetric', { n: 4 })).period).toBe(2);
});

it('gives a fifth of the processes a unique label', () => {
  expect(generateRing('unique', { n: 10_000, k: 3 }).names).toHaveLength(2000 + Math.ceil(8000 / 3));
});

it('gives the same ring for a seed in every version, and another for another seed', () => {
  expect(text('unique', { n: 10, k: 3, seed: 1 })).toMatchInlineSnapshot(`"5,4,4,2,4,1,2,5,3,2"`);
  expect(deriveSeed(1, 'ports')).toMatchInlineSnapshot(`3934837963`);
  expect(text('distinct', { n: 20, seed: 1 })).not.toBe(text('distinct', { n: 20, seed: 2 }));
});

it('shuffles evenly, even over neighbouring seeds', () => {
  const counts = {};
  for (let seed = 0; seed < 6000; seed++) {
    const order = shuffle([1, 2, 3], createRandom(seed)).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.values(counts).filter((count) => Math.abs(count - 1000) < 120)).toHaveLength(6);
});

it('refuses what it cannot make', () => {
  expect(() => generateRing('symmetric', { n: 7, k: 2 })).toThrow('divide n = 7');
  expect(() => generateRing('symmetric', { n: 7, k: 1 })).toThrow('at least 2');
  expect(() => generateRing('round', { n: 3 })).toThrow(generators.map(({ name }) => name).join(', '));
  expect(() => generateRing('lower-bound', { n: 1000, k: 1000 })).toThrow('over the limit');
  expect(() => generateRing('unique', { n: 3, k: 0 })).toThrow('at least 1');
  expect(() => generateRing('unique', { n: 0 })).toThrow('at least one process');
});

it('has fewer unique labels where a fifth would leave no room for k homonyms', () => {
  expect(classify(generateRing('unique', { n: 20, k: 18 }))).toMatchObject({ multiplicity: 18, distinctLabels: 3 });
});
