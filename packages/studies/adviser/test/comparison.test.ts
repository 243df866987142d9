import { compare } from '@ringleader/adviser';
import { bk } from '@ringleader/bk';
import { algorithms } from '@ringleader/catalog';
import { periods } from '@ringleader/periods';
import { generateRing, makeRing } from '@ringleader/ring';
import { random } from '@ringleader/schedulers';
import { simulate } from '@ringleader/simulator';
import { sk } from '@ringleader/sk';
import { uk } from '@ringleader/uk';
import { expect, it } from 'vitest';

const ring = makeRing([3, 1, 3, 2]);
const names = (entries) => entries.map(({ algorithm }) => algorithm);

it('accounts for every algorithm once, with the costs of a run on its own', () => {
  const told = { k: 3, bounds: { min: 2, max: 7 }, seed: 5 };
  const { verdict, rows, inapplicable } = compare({ ring, ...told }, algorithms);
  expect(verdict).toBe('holds');
  expect(names([...rows, ...inapplicable]).sort()).toEqual(algorithms.map(({ name }) => name).sort());
  for (const row of rows) {
    expect(row).toMatchObject(
      simulate({ ring, ...told, algorithm: algorithms.find(({ name }) => name === row.algorithm) }),
    );
  }
});

it('gives no verdict on an algorithm that spends its budget, and goes on to the rest', () => {
  const { verdict, rows } = compare({ ring, maxMessages: 60 }, [uk, bk, sk]);
  expect(verdict).toBe('undecided');
  expect(rows.filter(({ ok }) => !ok)).toMatchObject([{ algorithm: 'bk', verdict: 'undecided', budget: 60 }]);
  expect(rows).toHaveLength(3);
});

it('allows fewer messages to an algorithm whose messages take more work', () => {
  const { rows } = compare({ ring: generateRing('distinct', { n: 600 }) }, [periods, uk]);
  expect(rows.map(({ verdict }) => verdict)).toEqual(['undecided', 'holds']);
  expect(rows[0].budget).toBeLessThan(rows[1].budget / 100);
});

it('does not start a hopeless run, and does not count it as a pass', () => {
  const { verdict, rows, tooCostly } = compare({ ring, k: 3 }, [{ ...uk, effort: () => ({ steps: 1e15 }) }, sk]);
  expect([verdict, names(rows), names(tooCostly)]).toEqual(['undecided', ['sk'], ['uk']]);
});

it('reports a violation even when another run is undecided', () => {
  const vain = { ...uk, name: 'vain', start: (_self, io) => (io.elect(), { count: 0 }) };
  const { verdict, rows } = compare({ ring, maxMessages: 5 }, [sk, vain]);
  expect([verdict, ...rows.map((row) => row.verdict)]).toEqual(['violated', 'undecided', 'violated']);
});

it('leaves out a synchronous algorithm under another scheduler', () => {
  const { verdict, inapplicable } = compare({ ring, scheduler: random }, algorithms);
  expect(verdict).toBe('holds');
  expect(inapplicable).toContainEqual({ algorithm: 'timed-segments', reason: expect.stringContaining('synchronous') });
});

it('is no pass when nothing applies', () => {
  expect(compare({ ring: makeRing([1, 1]) }, [uk]).verdict).toBe('undecided');
});
