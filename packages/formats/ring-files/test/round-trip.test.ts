import { labelsOf, makeRing } from '@ringleader/ring';
import { decodeRing, formatRing, parseRing } from '@ringleader/ring-files';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from './support.js';

const settings = { seed: 1, numRuns: 1500 };
const awkward = fc.constantFrom(
  ...'label id 7 007 1.10 -0 1e+3 NA null #a sep=; -> … [ " \\ − \ud800 \ufffd \u200b'.split(' '),
);
const label = fc
  .oneof(
    awkward,
    fc.bigInt().map(String),
    fc.string(),
    fc.string({ unit: 'binary' }),
    fc.stringMatching(/^[a-z][\w.-]*$/),
  )
  .filter((text) => text.trim() !== '');
const labels = fc.array(label, { minLength: 1, maxLength: 6 });

test('formatRing gives one line that reads back as the same ring', () => {
  const property = fc.property(labels, fc.constantFrom('number', 'text'), (written, type) => {
    const ring = makeRing(written, type);
    const line = formatRing(ring);
    expect(line).not.toMatch(/[\p{Cc}\u2028\u2029]/u);
    expect(parseRing(line)).toEqual(ring);
    expect(decodeRing(Buffer.from(`${line}\n`))).toEqual(ring);
  });
  fc.assert(property, settings);
});

test('formatRing is as plain as the labels allow', () => {
  expect(formatRing(makeRing([3, -1.5, 'rack-2', 'Zoé']))).toBe('3,-1.5,rack-2,Zoé');
  expect(formatRing(makeRing(['ring', 3, 1]))).toBe('["ring","3","1"]');
  expect(formatRing(makeRing([3, 'NA']))).toBe('["3","NA"]');
  expect(formatRing(makeRing(['a b', 3]))).toBe('["a b","3"]');
  expect(formatRing(makeRing([10, 9], 'text'))).toBe('{"labelType":"text","labels":["10","9"]}');
});

const visible = fc
  .oneof(fc.string(), fc.string({ unit: fc.constantFrom(...'aé😀 ,;|\t\n"\'#') }), fc.bigInt().map(String))
  .filter((text) => text.trim() !== '' && !/^(label|u?id)$/i.test(text.trim()));
const records = fc.array(fc.record({ note: visible, label: visible }), { minLength: 1, maxLength: 6 });
const labelsIn = (rows) =>
  labelsOf(
    makeRing(
      rows.map((row) => row.label),
      'text',
    ),
  );

test('any table in RFC 4180 form gives its column of labels', () => {
  const property = fc.property(records, fc.constantFrom(',', ';', '\t'), fc.boolean(), (rows, separator, quoteAll) => {
    const cell = (text) => (quoteAll || /[,;\t\n"'#`]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    const lines = [{ note: 'note', label: 'label' }, ...rows].map(
      (row) => cell(row.note) + separator + cell(row.label),
    );
    expect(read(lines.join('\r\n'), { labelType: 'text' })).toEqual(labelsIn(rows));
  });
  fc.assert(property, settings);
});

test('any JSON that JSON.stringify writes gives its labels', () => {
  const property = fc.property(records, fc.jsonValue(), fc.nat(2), (rows, extra, indent) => {
    const json = JSON.stringify(
      rows.map((row) => ({ extra, ...row })),
      null,
      indent,
    );
    expect(read(json, { labelType: 'text' })).toEqual(labelsIn(rows));
  });
  fc.assert(property, settings);
});
