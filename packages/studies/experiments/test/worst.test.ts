import { builtIn } from '@ringleader/catalog';
import { findWorst, planSearch, runSearchUnit } from '@ringleader/experiments';
import { classify, makeRing } from '@ringleader/ring';
import { simulate } from '@ringleader/simulator';
import { expect, test } from 'vitest';
import { partsWith, uk } from './support.js';

const ALL = ['time', 'messages', 'memoryBits'];

test.each([1, 2, 3])(
  "one climb from a random ring finds Chang–Roberts's worst case at n = 64, with seed %i",
  { tags: 'slow' },
  (seed) => {
    // Without its declared costs, so that nothing can steer by the answer.
    const parts = partsWith({ blind: { ...builtIn.algorithm('chang-roberts'), costs: undefined } });
    const { method, units } = planSearch({ algorithm: 'blind', n: 64, metrics: ['messages'], seed }, parts);
    const [unit] = units;
    const start = runSearchUnit({ ...unit, climb: { ...unit.climb, tries: 1 } }, parts);
    expect(method).toBe('local');
    expect(start.costliest.messages.measured).toBeLessThan(600);
    expect(runSearchUnit(unit, parts).costliest.messages.measured).toBe((64 * 65) / 2 + 64);
  },
);

test('an exhaustive search runs each ring of the class once, over several units', () => {
  const search = { algorithm: 'ak', n: 7, k: 7, metrics: ALL };
  expect(planSearch(search, builtIn).units.length).toBeGreaterThan(1);
  expect(findWorst(search, builtIn)).toMatchObject({ method: 'exhaustive', runs: 6756, everySchedule: true });
});

test.each([
  [{ algorithm: 'uk', n: 9, k: 3 }, 'exhaustive'],
  [{ algorithm: 'uk', n: 10, k: 3, everyRing: true }, 'local'],
  [{ algorithm: 'uk', n: 10, k: 3 }, 'exhaustive'],
  [{ algorithm: 'uk', n: 16, k: 3 }, 'local'],
  [{ algorithm: 'bk', n: 8, k: 3 }, 'exhaustive'],
  [{ algorithm: 'bk', n: 8, k: 100 }, 'local'],
])('the budget makes a search of %j %s', (search, method) => {
  expect(planSearch({ ...search, metrics: ALL }, builtIn).method).toBe(method);
});

test.each(['uk', 'ak', 'bk', 'sk'])('a local search of %s reaches what the exhaustive one does', (algorithm) => {
  const measured = (method) => {
    const { costliest } = findWorst({ algorithm, n: 7, k: 3, metrics: ALL, method, tries: 2400 }, builtIn);
    return ALL.map((metric) => costliest[metric].measured);
  };
  expect(measured('local')).toEqual(measured('exhaustive'));
});

test('A_k is slowest on distinct labels, and the ring given costs what is said', () => {
  const { time } = findWorst({ algorithm: 'ak', n: 14, k: 3, metrics: ['time'], tries: 800 }, builtIn).costliest;
  expect(time.measured).toBe(7 * 14);
  expect(simulate({ algorithm: builtIn.algorithm('ak'), ring: makeRing(time.labels), k: 3 }).time).toBe(time.measured);
});

test('a local search finds a worst case that needs homonyms, and never leaves the class', () => {
  const seen = new Set();
  const lovesHomonyms = {
    ...uk,
    costs: undefined,
    stateBits: () => copies,
    expectedLeader(labels) {
      const ring = classify(makeRing(labels));
      seen.add(`${ring.hasUniqueLabel} ${ring.multiplicity}`);
      copies = labels.length - ring.distinctLabels;
      return labels.indexOf(Math.min(...labels.filter((x) => labels.indexOf(x) === labels.lastIndexOf(x))));
    },
  };
  let copies = 0;
  const search = { algorithm: 'it', n: 13, k: 3, metrics: ['memoryBits'], tries: 4000 };
  const { labels } = findWorst(search, partsWith({ it: lovesHomonyms })).costliest.memoryBits;
  expect(new Set(labels).size).toBe(5);
  expect([...seen].sort()).toEqual(['true 1', 'true 2', 'true 3']);
});

test.each(['exhaustive', 'local'])('a ring on which the algorithm fails ends a search that is %s', (method) => {
  const parts = partsWith({ greedy: { ...uk, rings: 'asymmetric', elects: undefined, invariants: [] } });
  const { failure } = findWorst({ algorithm: 'greedy', n: 6, metrics: ['time'], method }, parts);
  expect(classify(makeRing(failure.labels)).hasUniqueLabel).toBe(false);
  expect(failure.violations).not.toEqual([]);
});

test.each([
  [{ algorithm: 'bk', n: 20_000 }, /takes at least .* of one core/],
  [{ algorithm: 'uk', n: 11, k: 11, method: 'exhaustive', everyRing: true }, /takes at least .* of one core/],
  [{ algorithm: 'uk', n: 50, method: 'exhaustive', force: true }, /too many rings/],
  [{ algorithm: 'plain', n: 4, metrics: ['memoryBits'] }, /does not declare stateBits/],
  [{ algorithm: 'none', n: 4 }, /accepts no ring/],
  [{ algorithm: 'none', n: 30, tries: 8 }, /met no ring/],
])('refuses %j', (search, message) => {
  const parts = partsWith({ plain: { ...uk, stateBits: undefined }, none: { ...uk, accepts: () => false } });
  expect(() => findWorst({ metrics: ['time'], ...search }, parts)).toThrow(message);
});
