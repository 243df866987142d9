import { makeLabel, RING_CLASSES } from '@ringleader/core';
import { classify, inClass, labelsOf, makeRing, showRing, whyOutside } from '@ringleader/ring';
import { counted, escapeControls, formatCount } from '@ringleader/text';
import fc from 'fast-check';
import { expect, it } from 'vitest';

it('ranks labels as their keys do on a live ring', () => {
  const number = fc.integer({ min: -99, max: 99 }).map((each) => String(each / 4));
  const mixed = fc.oneof(
    number,
    fc.constantFrom('a', 'B', 'é', '😀', '\uff21', '90071992547409931', '90071992547409930'),
  );
  fc.assert(
    fc.property(fc.oneof(fc.array(number, { minLength: 1 }), fc.array(mixed, { minLength: 1 })), (labels) => {
      const keys = [...new Set(labels.map((label) => makeLabel(label)))].sort();
      expect(makeRing(labels).ranks).toEqual(labels.map((label) => keys.indexOf(makeLabel(label))));
      expect(labelsOf(makeRing(labels))).toEqual(labels);
    }),
  );
});

it('keeps apart numbers that one double stands for', () => {
  expect(makeRing(['9007199254740993', '9007199254740992']).ranks).toEqual([1, 0]);
});

it('needs a label type for two spellings of one number', () => {
  expect(() => makeRing(['7', '007'])).toThrow(/7 and 007 are two spellings.*labelType: "number".*labelType: "text"/);
  expect(makeRing(['7', '007', '10'], 'number')).toEqual({ ranks: [0, 0, 1], names: ['7', '10'] });
  expect(makeRing(['7', '007', '10'], 'text').ranks).toEqual([2, 0, 1]);
  expect(makeRing([' Zoe\u0301', 'Zoé']).ranks).toEqual([0, 0]);
});

it('refuses what is past a limit, by name, and takes what is at it', () => {
  expect(() => makeRing([])).toThrow('at least one process');
  expect(() => makeRing(['a', ' '])).toThrow('process 1 has an empty label');
  expect(() => makeRing(['x'.repeat(1025)])).toThrow('limit of 1,024 characters');
  expect(() => makeRing(Array(1_000_001).fill(1))).toThrow('1,000,001 processes is over the limit');
  expect(makeRing(['x'.repeat(1024), '😀'.repeat(1024)]).ranks).toEqual([0, 1]);
});

it.each([
  ['1,2,3', 1, 3, ['distinct', 'unique', 'asymmetric', 'any']],
  ['3,1,3,2', 2, 4, ['unique', 'asymmetric', 'any']],
  ['1,1,2,2', 2, 4, ['asymmetric', 'any']],
  ['1,2,1,2', 2, 2, ['any']],
  ['1,1,1', 3, 1, ['any']],
])('classifies %s', (labels, multiplicity, period, memberships) => {
  const classes = classify(makeRing(labels.split(',')));
  expect(classes).toMatchObject({ multiplicity, period });
  expect(RING_CLASSES.filter((ringClass) => inClass(classes, ringClass))).toEqual(memberships);
});

it("says why a ring is outside a class in the user's terms", () => {
  const why = (labels, ringClass) => whyOutside(makeRing(labels), classify(makeRing(labels)), ringClass);
  expect(why([1, 2, 1, 2], 'unique')).toBe(
    '1,2,1,2 is symmetric: a rotation by 2 leaves it unchanged, so no deterministic algorithm can elect a leader',
  );
  expect(why([1, 1, 2, 2], 'unique')).toBe('1,1,2,2 has no unique label');
  expect(why([5, 1, 5, 7, 7], 'distinct')).toBe('5,1,5,7,7 does not have distinct labels: label 5 occurs 2 times');
  expect(why([1, 2], 'distinct')).toBeUndefined();
});

it('shows labels as text, whatever they hold', () => {
  expect(showRing(makeRing(['a,b', 'c', '\x1b[31m', 'x\ny']))).toBe('"a,b",c,"\\u001b[31m","x\\ny"');
  expect([2, 3].map((most) => showRing(makeRing([1, 2, 3]), most))).toEqual(['1,2,…', '1,2,3']);
  expect(escapeControls('a\u202eb\x9b')).toBe('a\\u202eb\\u009b');
  expect([formatCount(1234567), counted(1, 'ring'), counted(1000, 'ring')]).toEqual([
    '1,234,567',
    '1 ring',
    '1,000 rings',
  ]);
});

it('takes a ring of exactly the greatest size', () => {
  expect(makeRing(Array(1_000_000).fill(1)).names).toEqual(['1']);
});
