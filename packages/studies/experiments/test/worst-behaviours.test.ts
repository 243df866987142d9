import { builtIn } from '@ringleader/catalog';
import { findWorst, planSearch } from '@ringleader/experiments';
import { expect, it } from 'vitest';
import initiators from '../../../../examples/algorithms/initiators.js';
import highamPrzytycka from '../../../../test/support/higham-przytycka.js';
import { disguised, orderMutant } from '../../../../test/support/order-mutant.js';

const metrics = ['time', 'messages', 'memoryBits'];
const partsWith = (algorithm, trusted = true) => ({
  ...builtIn,
  algorithm: () => algorithm,
  subject: () => ({ algorithm, trusted }),
});
const worst = (algorithm, search, trusted) =>
  findWorst({ algorithm: algorithm.name, metrics: ['messages'], ...search }, partsWith(algorithm, trusted));

function compare(algorithm, search) {
  const [byRings, byBehaviours] = [{ everyRing: true }, { behavioursFrom: 1 }].map((way) => {
    const { costliest, worstCase, failure, rings, runs } = worst(algorithm, { metrics, ...search, ...way });
    if (failure?.stopped) return 'stopped';
    return { worstCase, rings: rings ?? runs, over: !!failure, costs: metrics.map((each) => costliest[each].measured) };
  });
  expect(byBehaviours).toEqual(byRings);
  return byRings;
}

it.each([
  ['chang-roberts', 5, 1],
  ['peterson', 6, 1],
  ['uk', 5, 2],
])('gives seeded variants of %s the worst costs that every ring does', { tags: 'slow' }, (name, n, k) => {
  const found = [0, 1, 2, 3, 4].map((seed) => compare(orderMutant(name, seed), { n, k }));
  expect(found.filter((each) => each.worstCase).length).toBeGreaterThan(2);
});

it('finds a ring over a bound that is not searched for', () => {
  const algorithm = { ...builtIn.algorithm('peterson'), costs: { messages: { atMost: () => 35 } } };
  expect(compare(algorithm, { n: 6 }).over).toBe(true);
  expect(worst(algorithm, { n: 6, metrics: ['memoryBits'], behavioursFrom: 1 }).failure.stopped).toBe(false);
});

it('is not misled by disguised labels, and says why it only searches locally', () => {
  const negated = disguised(builtIn.algorithm('chang-roberts'), 'negated');
  expect(compare(negated, { n: 6 }).costs[1]).toBe(27);
  const plan = planSearch({ algorithm: 'x', metrics, n: 14 }, partsWith(negated));
  expect([plan.method, plan.whyEveryRing]).toEqual(['local', expect.stringMatching(/in arithmetic/)]);
});

it.each([
  ['peterson', 22, 'exhaustive'],
  ['peterson', 30, 'local'],
  ['chang-roberts', 15, 'exhaustive'],
  ['chang-roberts', 20, 'local'],
])('plans for %s on %i processes a search that is %s', (algorithm, n, method) => {
  expect(planSearch({ algorithm, metrics, n }, builtIn).method).toBe(method);
});

it.each([
  [9, 'exhaustive', true],
  [15, 'local', false],
])('counts every set of initiators on %i processes, and plans a search that is %s', (n, method, everyInitiatorSet) => {
  const plan = planSearch(
    { algorithm: 'x', metrics: ['messages'], n },
    partsWith({ ...initiators, expectedLeader: undefined }),
  );
  expect(plan).toMatchObject({ method, everyInitiatorSet });
});

it.each([
  ['peterson', 16, 160, builtIn.algorithm('peterson')],
  ['peterson', 20, 200, builtIn.algorithm('peterson')],
  ['higham-przytycka', 13, 91, highamPrzytycka],
])('finds that the worst case of %s on %i processes is %i messages', { tags: 'slow' }, (name, n, most, algorithm) => {
  const { worstCase, costliest } = worst(algorithm, { n }, name === 'peterson');
  expect([worstCase, costliest.messages.measured]).toEqual([true, most]);
});

// The search itself takes minutes.
it("plans to go through every behaviour of Higham and Przytycka's algorithm on 21 processes", () => {
  expect(planSearch({ algorithm: 'x', metrics: ['messages'], n: 21 }, partsWith(highamPrzytycka)).method).toBe(
    'exhaustive',
  );
});
