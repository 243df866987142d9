import { countBits, labelText, makeLabel } from '@ringleader/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';

const order = (a, b) => (a < b ? -1 : a === b ? 0 : 1);
const thousandths = fc.oneof(fc.bigInt(), fc.bigInt({ min: -3000n, max: 3000n }));
const asDecimal = (value) => {
  const digits = String(value < 0n ? -value : value).padStart(4, '0');
  return `${value < 0n ? '-' : ''}${digits.slice(0, -3)}.${digits.slice(-3)}`;
};
const text = fc.string({ unit: 'binary', minLength: 1 }).map((each) => `x${each}x`.normalize());

it('orders numbers by exact value, at any size', () => {
  fc.assert(
    fc.property(
      thousandths,
      thousandths,
      (a, b) => order(makeLabel(asDecimal(a)), makeLabel(asDecimal(b))) === order(a, b),
    ),
    { numRuns: 2000 },
  );
  expect(makeLabel('9007199254740992') < makeLabel('9007199254740993')).toBe(true);
});

it('orders text by code point, which is the order of its UTF-8', () => {
  fc.assert(
    fc.property(text, text, (a, b) => order(makeLabel(a), makeLabel(b)) === Buffer.from(a).compare(Buffer.from(b))),
  );
  expect(makeLabel('\uff21') < makeLabel('😀')).toBe(true);
});

it('puts numbers before text, and takes a bare exponent for text', () => {
  const sorted = ['-10', '-1.5', '-1', '0', '.5', '9', '10', '!', '1e3', 'A', 'a'];
  expect(sorted.toReversed().sort((a, b) => order(makeLabel(a), makeLabel(b)))).toEqual(sorted);
});

it('reads an exponent exactly, wherever the point is', () => {
  fc.assert(
    fc.property(thousandths, (value) => {
      expect(makeLabel(`${value}e-3`)).toBe(makeLabel(asDecimal(value)));
      expect(makeLabel(`${asDecimal(value)}E5`)).toBe(makeLabel(value * 100n));
    }),
  );
  expect(labelText(makeLabel('9.007199254740993e+15'))).toBe('9007199254740993');
  expect(labelText(makeLabel('1e+05', 'text'))).toBe('1e+05');
});

it('gives one key to all spellings of a label, unless it is read as text', () => {
  for (const [a, b] of [
    ['7', '007'],
    ['1.1', '+1.10'],
    ['0', '-0.0'],
    ['Zoé', ' Zoe\u0301 '],
  ])
    expect(makeLabel(a)).toBe(makeLabel(b));
  expect(makeLabel('7', 'text')).not.toBe(makeLabel('007', 'text'));
});

it('gives back the text of a key', () => {
  fc.assert(fc.property(text, (each) => labelText(makeLabel(each)) === each));
  expect(['007', '-0.50', '120', '0'].map((each) => labelText(makeLabel(each)))).toEqual(['7', '-0.5', '120', '0']);
});

it('refuses an empty label and one over the limit', () => {
  expect(() => makeLabel(' ')).toThrow('1 to 1024');
  expect(() => makeLabel('x'.repeat(1025))).toThrow('1 to 1024');
  expect(labelText(makeLabel('😀'.repeat(1024)))).toHaveLength(2048);
});

it('counts bits', () => {
  expect([0, 1, 2, 3, 4, 2 ** 32 - 1, 2 ** 32].map(countBits)).toEqual([0, 1, 2, 2, 3, 32, 33]);
});
