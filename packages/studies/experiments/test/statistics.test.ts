import { estimateMean, fitExponent } from '../src/statistics.js';
import { createRandom } from '@ringleader/ring';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test("an interval is Student's t times the standard error", () => {
  // s = √2.5, and t(0.975, 4) = 2.776 in any table.
  const { mean, margin, max } = estimateMean([1, 2, 3, 4, 5]);
  expect([mean, max]).toEqual([3, 5]);
  expect(margin).toBeCloseTo(2.776 * Math.sqrt(2.5 / 5), 2);
  expect(estimateMean([7]).margin).toBeNull();
  expect(estimateMean([7, 7]).margin).toBe(0);
});

test('the interval holds the true mean about 95 times in 100, even from five samples', () => {
  const random = createRandom(1);
  const draw = () => random(101) + random(101) + random(101);
  const estimates = Array.from({ length: 4000 }, () => estimateMean(Array.from({ length: 5 }, draw)));
  const covered = estimates.filter(({ mean, margin }) => Math.abs(mean - 150) <= margin).length / 4000;
  expect(covered).toBeGreaterThan(0.935);
  expect(covered).toBeLessThan(0.965);
});

test('a power law gives its exponent', () => {
  fc.assert(
    fc.property(fc.double({ min: -3, max: 3, noNaN: true }), fc.integer({ min: 1, max: 99 }), (exponent, factor) => {
      expect(fitExponent([2, 3, 10, 64].map((x) => [x, factor * x ** exponent]))).toBeCloseTo(exponent, 9);
    }),
  );
});

test('one point gives no exponent, and a zero is no point', () => {
  expect(
    fitExponent([
      [1, 0],
      [2, 5],
    ]),
  ).toBeNull();
});
