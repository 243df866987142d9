import { readFileSync } from 'node:fs';
import { builtIn } from '@ringleader/catalog';
import {
  findWorst,
  formatSweep,
  mergeSweeps,
  parseSweep,
  planSweep,
  summariseSweep,
  sweep,
  WHOLE,
} from '@ringleader/experiments';
import { expect, test } from 'vitest';
import initiated from '../../../../examples/algorithms/initiators.js';
import { partsWith, uk } from './support.js';

const GRID = { algorithms: ['ak', 'wk'], n: [4, 8], samples: 2, params: { window: [1, 3] } };
const rows = sweep(GRID, builtIn);
const fileOf = (rows) => formatSweep({ fingerprint: 'v2-0123456789abcdef', shard: WHOLE, runs: rows.length, rows });
const read = (text) => parseSweep({ name: 'runs.csv', text }).rows;
const sample = (name) => ({
  name,
  text: readFileSync(new URL(`../../../../fixtures/results/${name}`, import.meta.url), 'utf8'),
});

test('a parameter goes to the algorithms that have it, and makes cells and fits of its own', () => {
  const { cells, exponents } = summariseSweep(rows);
  const names = (items) => items.map(({ algorithm, params }) => algorithm + (params?.window ?? ''));
  expect(names(cells)).toEqual(['ak', 'ak', 'wk1', 'wk3', 'wk1', 'wk3']);
  expect(names(exponents)).toEqual(['ak', 'wk1', 'wk3']);
  expect(cells[3].time.mean).toBeLessThan(cells[2].time.mean);
  expect(cells[3].time.bound).toBe(3 * (3 * 4 + 3));
});

test.each([
  [{ params: { widow: [1] } }, 'none of these algorithms has a parameter "widow"; they have window'],
  [{ params: { window: [2, 0] } }, 'at least 1'],
  [{ params: { window: [] } }, 'at least one'],
  [{ params: { window: [1e12] } }, /GB of memory/],
  [{ algorithms: ['ak'] }, 'ak has no parameter "window"'],
])('refuses %j', (change, message) => {
  expect(() => planSweep({ ...GRID, ...change }, builtIn)).toThrow(message);
});

test('every combination is run, and parameters named like our columns come back from the file', () => {
  const parts = partsWith({ mine: { ...uk, params: { seed: 1, w: 2, W: 3, K: 4 } } });
  const mine = sweep({ algorithms: ['mine'], n: [3], samples: 1, params: { w: [0, 5], seed: [6, 7] } }, parts);
  expect(mine.map(({ params }) => `${params.w}${params.seed}${params.W}`)).toEqual(['063', '073', '563', '573']);
  expect(fileOf(mine)).toContain('scheduler,param.K,W,param.seed,w,sample,');
  expect(read(fileOf(mine))).toEqual(mine);
});

test('a file whose parameters have been cut out or spoilt is refused, not averaged', () => {
  const text = fileOf(rows);
  expect(read(text)).toEqual(rows);
  expect(read(text.replaceAll('synchronous,3,', 'synchronous,3.0,'))).toEqual(rows);
  expect(() => read(text.replace(',window,sample', ',width,sample'))).toThrow('has no column "window"');
  expect(() => read(text.replace('paramColumns', 'notes'))).toThrow('as if a column had been removed');
  expect(() => read(text.replace('synchronous,3,', 'synchronous,x,'))).toThrow('no valid "window"');
});

test('the samples of version 2 merge, though one shard has no run with the parameter', () => {
  const merged = mergeSweeps([
    sample('sweep-params-2.csv'),
    sample('sweep-params-1.csv'),
    sample('sweep-params-3.csv'),
  ]);
  expect(merged.rows.map(({ params }) => params?.window)).toEqual([undefined, 1, 2]);
  expect(formatSweep(merged).split('\n')[0]).toContain(',scheduler,window,sample,');
});

test('anonymous rings of several sizes make one series, whatever k is asked for', () => {
  const grid = { algorithms: ['views'], generators: ['anonymous'], n: [4, 8, 16], samples: 1 };
  for (const k of [undefined, [2]]) {
    const { ok, cells, exponents } = summariseSweep(sweep({ ...grid, k }, builtIn));
    expect([ok, cells.map(({ messages }) => messages.mean)]).toEqual([true, [12, 56, 240]]);
    expect(exponents).toMatchObject([{ in: 'n', k: null, multiplicity: null }]);
  }
  const parts = partsWith({ told: { ...builtIn.algorithm('views'), knows: ['n', 'k'] } });
  expect(planSweep({ ...grid, algorithms: ['told'], k: [8] }, parts).cells.map(({ setting }) => setting.n)).toEqual([
    4, 8,
  ]);
});

test('a search runs and bounds the algorithm with its parameters', () => {
  const found = findWorst({ algorithm: 'wk', n: 4, k: 2, metrics: ['time'], params: { window: 9 } }, builtIn);
  expect(found).toMatchObject({ params: { window: 9 }, costliest: { time: { measured: 20, bound: 21 } } });
});

test('a sweep and a search say that every process initiated', () => {
  const parts = partsWith({ initiated });
  expect(planSweep({ algorithms: ['initiated'], n: [3] }, parts).notes.join()).toContain(
    'every process as an initiator',
  );
  expect(findWorst({ algorithm: 'initiated', n: 3, metrics: ['time'] }, parts).everyInitiatorSet).toBe(true);
});
