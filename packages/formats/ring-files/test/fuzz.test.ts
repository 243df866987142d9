// Thousands of seeded files, most of them nonsense.
// @module-tag slow
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { offersIn, outcome } from './support.js';

const settings = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 4000) };
const slow = { timeout: 600_000 };
const piece = fc.oneof(
  fc.constantFrom(
    '1',
    '2',
    '3',
    '03',
    '-1.5',
    'a',
    'b',
    'Host',
    'label',
    'ID',
    'labels',
    'next',
    'null',
    '1e+3',
    'é',
    '😀',
  ),
  fc.constantFrom(',', ',', ';', ' ', '\t', '\n', '\n', '\r\n', '->', '|'),
  fc.constantFrom(
    ...'"\'[](){}:#\\-−…“”\u00a0\u0085\ud800',
    ' # ',
    '//',
    '<<',
    '>>',
    'sep=',
    '```',
    '３',
    '{"label":',
    '""',
  ),
);
const options = fc.oneof(
  fc.constant({}),
  fc.record(
    {
      column: fc.constantFrom('1', '2', '0', '99', 'label', 'a', ''),
      header: fc.boolean(),
      separator: fc.oneof(
        fc.constantFrom('comma', 'space', 'tab', 'newline', ';', '\\', '😀'),
        fc.string({ maxLength: 1 }),
      ),
      labelType: fc.constantFrom('number', 'text'),
    },
    { requiredKeys: [] },
  ),
);

/** A ring, or an InputError of one or two clean lines whose every offer leads to the ring that it shows. */
function isHandled(input, given) {
  const result = outcome(input, given);
  if (typeof result !== 'string') return void expect(result.length).toBeGreaterThan(0);
  expect(result).toMatch(/^\P{Cc}+(\n\P{Cc}+)?$/u);
  const offers = offersIn(result);
  expect(offers.length > 0).toBe(result.includes('\n--'));
  for (const offer of offers) {
    const settled = outcome(input, { ...given, ...offer.options });
    // Two spellings of a number are a separate question, asked once the labels are known.
    if (typeof settled === 'string') expect(settled).toMatch(/two spellings/);
    else expect(settled).toHaveLength(offer.count);
  }
}

test('any mix of ring syntax', slow, () => {
  fc.assert(fc.property(fc.string({ unit: piece, maxLength: 24, size: 'max' }), options, isHandled), settings);
});

test('any grid of cells', slow, () => {
  const cell = fc.constantFrom('1', '2', '3', '', 'a', 'n1', 'id', 'next', 'Name', 'a b', '"x,y"', '1,5', '-', 'NA');
  const grid = fc.tuple(
    fc.array(fc.array(cell, { maxLength: 3 }), { maxLength: 5 }),
    fc.constantFrom(...',; \t|', '->'),
  );
  const text = grid.map(([rows, separator]) => rows.map((row) => row.join(separator)).join('\n'));
  fc.assert(fc.property(text, options, isHandled), settings);
});

test('line endings change nothing', slow, () => {
  const texts = fc.string({ unit: piece.filter((text) => text !== '\r\n'), maxLength: 16, size: 'max' });
  const labelsIn = (text) => [outcome(text)].find(Array.isArray);
  const property = fc.property(texts, fc.constantFrom('\r\n', '\r'), (text, ending) => {
    expect(labelsIn(`${text}\n`.replaceAll('\n', ending))).toEqual(labelsIn(text));
  });
  fc.assert(property, settings);
});

test('any JSON', slow, () => {
  const json = fc
    .anything({
      key: fc.constantFrom('label', 'labels', 'id', 'next', 'nodes', 'links', 'source', 'target', 'a', '0', ''),
    })
    .map((value) => JSON.stringify([value]));
  fc.assert(fc.property(json, options, isHandled), settings);
});

test('any bytes', slow, () => {
  fc.assert(fc.property(fc.uint8Array(), options, isHandled), settings);
});

test('the sample files with pieces cut out or put in', slow, () => {
  const folder = new URL('../../../../fixtures/rings/', import.meta.url);
  const samples = readdirSync(folder).map((name) => readFileSync(new URL(name, folder)));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.option(piece, { nil: '' })), { minLength: 1, maxLength: 3 });
  const edit = (bytes, [place, cut, added]) => {
    const at = place % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + cut)]);
  };
  const damaged = fc.tuple(fc.constantFrom(...samples), edits).map(([bytes, list]) => list.reduce(edit, bytes));
  fc.assert(fc.property(damaged, options, isHandled), settings);
});
