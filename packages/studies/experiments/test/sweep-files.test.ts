import { builtIn } from '@ringleader/catalog';
import {
  foldSweep,
  formatSweep,
  mergeSweeps,
  parseSweep,
  planSweep,
  runSweepUnit,
  sweepUnits,
  WHOLE,
} from '@ringleader/experiments';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { partsWith, uk } from './support.js';

const GRID = { algorithms: ['uk', 'periods'], n: [4, 6], samples: 3 };

function csvOf(shard = WHOLE, { grid = GRID, parts = builtIn, fingerprint = 'v1-0123456789abcdef' } = {}) {
  const plan = planSweep(grid, parts);
  const rows = foldSweep(sweepUnits(plan, shard).map((unit) => runSweepUnit(unit, parts)));
  return formatSweep({ fingerprint, shard, runs: plan.cells.length * plan.samples, rows });
}

const shardsOf = (count) =>
  Array.from({ length: count }, (_, i) => ({ name: `p${i + 1}.csv`, text: csvOf({ index: i + 1, count }) }));
const undigested = (text) => text.replace(/,\w+$/gm, '');
const whole = csvOf();
const [p1, p2, p3] = shardsOf(3);

test.each([1, 2, 5, 12, 15])('%i shards, in any order, merge into the bytes of the whole', (count) => {
  expect(formatSweep(mergeSweeps(shardsOf(count).reverse()))).toBe(whole);
});

test.each([
  ['CRLF and a BOM', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`],
  ["R's quotes and NA", (text) => text.replaceAll(',,', ',NA,').replace(/[^,\n]+/g, '"$&"')],
  ['no digests', undigested],
  ['two kinds of line end', (text) => text.replace('\n', '\r\n')],
  ['a line of spaces', (text) => text.replace('\n', '\n  \n')],
  ['sorted rows', (text) => [text.split('\n')[0], ...text.trim().split('\n').slice(1).reverse()].join('\n')],
  [
    "a column of the user's, and capitals",
    (text) => text.replace(/^(?=.)/gm, 'x,').replace('memoryBits', 'MEMORYBITS'),
  ],
])('a shard saved with %s merges the same', (_, save) => {
  expect(formatSweep(mergeSweeps([p1, { ...p2, text: save(p2.text) }, p3]))).toBe(whole);
});

describe('a merge refuses by name', () => {
  const bad = (text) => ({ name: 'bad.csv', text });
  const other = csvOf({ index: 1, count: 3 }, { fingerprint: 'v1-ffffffffffffffff' });
  test.each([
    [[p1, p3], 'shard 2/3 is missing'],
    [[p2], 'shards 1/3, 3/3 are missing'],
    [[p1, p2, p3, bad(p2.text)], 'shard 2/3 is repeated: in p2.csv and bad.csv'],
    [[bad(other), p2, p3], 'bad.csv does not match p2.csv: it was made with other parameters or other code'],
    [[p1, p2, bad(csvOf({ index: 3, count: 4 }))], 'bad.csv does not match p1.csv: one is shard 3/4'],
    [[p1, p2, bad(p3.text.replace(/.*\n$/, ''))], 'bad.csv is unfinished: it has 3 runs, and shard 3/3 has 4'],
    [[p1, p2, bad(p3.text + other.split('\n')[1])], 'bad.csv mixes results: line 6'],
    [[p1, p2, bad(p3.text.replace(/\n3,/, '\n1,'))], 'bad.csv is damaged or has been edited: line 2'],
    [[p1, p2, bad(undigested(p3.text).replace(/\n3,/, '\n1,'))], 'run 1 is repeated: in p1.csv and bad.csv'],
    [[p1, p2, bad(p3.text.replace('holds', 'fine'))], 'bad.csv is damaged: line 2 has no valid "verdict"'],
    [[p1, p2, bad(p3.text.replaceAll(',', ';'))], 'bad.csv has been saved with another separator'],
    [[p1, p2, bad(p3.text.replaceAll('v1-', 'v4-'))], 'bad.csv has version 4 of the format'],
    [[bad('label\n3\n')], 'bad.csv is not the result of a sweep'],
  ])('case %#', (files, message) => {
    expect(() => mergeSweeps(files)).toThrow(message);
  });

  test('a shard in which any one cell was edited', () => {
    const [header, first, ...rest] = p2.text.split('\n');
    const cells = first.split(',');
    for (const [place, cell] of cells.entries()) {
      const edited = [header, cells.with(place, `${cell}1`).join(), ...rest].join('\n');
      expect(() => mergeSweeps([p1, bad(edited), p3])).toThrow(/^bad\.csv /);
    }
  });

  test('a shard cut short at any byte', () => {
    for (let length = 0; length < p2.text.length - 1; length++) {
      expect(() => mergeSweeps([p1, bad(p2.text.slice(0, length)), p3])).toThrow(/^bad\.csv /);
    }
  });
});

test("a user's text stays one cell on one line, is never a formula, and survives a merge", () => {
  const names = fc.string({ minLength: 1, unit: fc.constantFrom(...'=+-@\t\r\n\'", a＝') });
  fc.assert(
    fc.property(names, (name) => {
      const options = { grid: { algorithms: ['x'], n: [2], samples: 1 }, parts: partsWith({ x: { ...uk, name } }) };
      const text = csvOf(WHOLE, options);
      expect(text.split(/[\r\n]/)).toHaveLength(3);
      expect(text).not.toMatch(/\n1,"?\s*[=+\-@＝]/);
      expect(formatSweep(mergeSweeps([{ name: 'x', text }]))).toBe(text);
      if (!/[\t\r\n]/.test(name)) expect(parseSweep({ name: 'x', text }).rows[0].algorithm).toBe(name);
    }),
  );
});
