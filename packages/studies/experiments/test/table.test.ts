import { builtIn, paperTable, paperTableFor } from '@ringleader/catalog';
import {
  foldTable,
  layOutTable,
  planTable,
  runImpossibility,
  runSearchUnit,
  sheetsAsLatex,
  sheetsAsMarkdown,
} from '@ringleader/experiments';
import { makeRing } from '@ringleader/ring';
import { simulate } from '@ringleader/simulator';
import { expect, test } from 'vitest';
import { partsWith, uk } from './support.js';

function tableOf(change, parts = builtIn) {
  const request = { ...paperTable, n: [5], k: [3], ...change };
  const plan = planTable(request, parts);
  const findings = plan.flatMap(({ search }) => search.units).map((unit) => runSearchUnit(unit, parts));
  return foldTable(
    plan,
    findings,
    request.impossibilities.map((entry) => runImpossibility(entry, parts)),
  );
}

test('each row is what its ring costs, between the lower and the upper bound', { tags: 'slow' }, () => {
  const { ok, rows } = tableOf({ n: [4, 5], k: [2, 4] });
  expect([ok, rows.length]).toEqual([true, 36]);
  for (const { algorithm, metric, n, k, measured, bound, lowerBound, labels } of rows) {
    expect(simulate({ algorithm: builtIn.algorithm(algorithm), ring: makeRing(labels), k })[metric]).toBe(measured);
    expect(measured).toBeLessThanOrEqual(bound);
    expect(lowerBound).toBe(metric === 'time' ? (k - 2) * n + 1 : undefined);
    expect(measured).toBeGreaterThanOrEqual(lowerBound ?? 0);
  }
});

test('a printed figure has the initiators, ports and bounds that it takes', () => {
  const some = { ...builtIn.algorithm('chang-roberts'), knows: ['initiator'] };
  const entries = ['some', 'weak', 'bounded-views'].map((algorithm) => ({ algorithm }));
  const text = sheetsAsMarkdown(layOutTable(tableOf({ entries, n: [2], impossibilities: [] }, partsWith({ some }))));
  expect(text).toMatch(/1,2 \(initiated by process[^]*\(ports [^]*, bounds 2,2: exhaustive/);
});

test('Ω(kn) is not set beside an algorithm that it does not bind', () => {
  const entries = ['views', 'periods', 'lelann'].map((algorithm) => ({ algorithm }));
  expect(tableOf({ entries }).rows.filter(({ lowerBound }) => lowerBound)).toEqual([]);
});

test('the impossibility rows are runs, and one that refutes nothing fails the table', () => {
  expect(tableOf({ entries: [] }).impossibilities.map(({ property }) => property)).toEqual(
    Array(3).fill('several-leaders'),
  );
  const survivor = tableOf({ entries: [], impossibilities: [{ claim: 'bounded', algorithm: 'itai-rodeh' }] });
  expect(survivor).toMatchObject({ ok: false, impossibilities: [{ outcome: 'survived' }] });
});

test('an algorithm that breaks its bound fails the table, whose row shows by how much', () => {
  const parts = partsWith({ boastful: { ...uk, costs: { time: { atMost: ({ n }) => n } } } });
  const table = tableOf({ entries: [{ algorithm: 'boastful' }] }, parts);
  expect(table).toMatchObject({
    ok: false,
    rows: [{ metric: 'time', bound: 5, measured: 25 }, {}, {}],
    failures: [{ failure: { violations: [{ property: 'bound' }] } }],
  });
});

test('an algorithm whose election fails gets no rows', () => {
  const parts = partsWith({ greedy: { ...uk, rings: 'asymmetric', elects: undefined, invariants: [] } });
  const table = tableOf({ entries: [{ algorithm: 'greedy' }] }, parts);
  expect(table).toMatchObject({ ok: false, rows: [], failures: [{ failure: { stopped: true } }] });
});

test('LaTeX sets formulas as mathematics, in ASCII alone', () => {
  const latex = sheetsAsLatex(layOutTable(tableOf({})));
  expect(latex).toContain(String.raw`$U^*$ $\cap$ $K_k$ & $U_k$ & time & $n(k+2)$ & 25 & 25 & 6 &`);
  expect(latex).toContain(String.raw`$\lceil \log (k+1)\rceil + 2b + 4$`);
  expect(latex).not.toMatch(/[^\n -~]/);
});

test("a user's title and formula stay text", () => {
  const text = '\\input{x} | <b> & 5% $\n';
  const mine = { ...uk, about: { title: text }, costs: { time: { formula: text, atMost: () => 99 } } };
  const sheets = layOutTable(tableOf({ entries: [{ algorithm: 'mine' }] }, partsWith({ mine })));
  const latex = String.raw`\textbackslash{}input\{x\} $|$ $<$b$>$ \& 5\% \$\textbackslash{}u000a`;
  expect(sheetsAsLatex(sheets)).toContain(`& ${latex} & time & ${latex} &`);
  expect(sheetsAsMarkdown(sheets)).toContain(String.raw`| \\input\{x\} \| \<b\> \& 5% \$\\u000a | time`);
});

test("a table of chosen algorithms keeps the paper's orders, and its impossibilities unless one is a user's", () => {
  expect(paperTableFor(['B_k', 'sk'])).toEqual({
    ...paperTable,
    entries: [paperTable.entries[2], { algorithm: 'sk' }],
  });
  expect(paperTableFor(['uk', './uk.ts'])).toEqual({
    entries: [paperTable.entries[0], { algorithm: './uk.ts' }],
    impossibilities: [],
  });
});
