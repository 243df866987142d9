import { DecisionProcess, expectedCost, findTrap, probabilityOfFailure } from '@ringleader/odds';
import fc from 'fast-check';
import { expect, it } from 'vitest';

/** Each state is a list of choices, and each choice a list of [target, probability, cost]. */
function build(states) {
  const process = new DecisionProcess();
  const costs = [];
  for (const choices of states) {
    process.addState();
    for (const branches of choices) {
      branches.forEach(([target, probability, cost = 0], index) => {
        process.addBranch(target, probability, index === 0);
        costs.push(cost);
      });
    }
  }
  return { process, cost: (branch) => costs[branch] };
}

/** What the best scheduler gets within so many moves. It tends to the answer from one side. */
function withinMoves(states, moves, best, { first, fixed = () => undefined, paid }) {
  let values = states.map((_, state) => fixed(state) ?? first);
  for (let move = 0; move < moves; move++) {
    const worth = (branches) => branches.reduce((sum, [to, p, cost]) => sum + p * (values[to] + (paid ? cost : 0)), 0);
    values = states.map((choices, state) => fixed(state) ?? (choices.length > 0 ? best(...choices.map(worth)) : 0));
  }
  return values[0];
}

const anyProcess = fc.integer({ min: 1, max: 5 }).chain((size) => {
  const branch = fc.tuple(fc.nat(size - 1), fc.constantFrom(0, 0, 1, 3));
  const choice = fc
    .array(branch, { minLength: 1, maxLength: 2 })
    .map((branches) => branches.map(([to, cost]) => [to, 1 / branches.length, cost]));
  return fc.array(fc.array(choice, { maxLength: 3 }), { minLength: size, maxLength: size });
});

it('gives the limit of value iteration on small processes, end components and infinite costs included', () => {
  const kinds = new Set();
  fc.assert(
    fc.property(anyProcess, fc.nat(7), (states, bad) => {
      const { process, cost } = build(states);
      const failure = probabilityOfFailure(process, (state) => state === bad);
      const costs = expectedCost(process, cost);
      for (const aim of ['min', 'max']) {
        const fixed = (state) => (state === bad ? 1 : undefined);
        expect(failure[aim]).toBeCloseTo(withinMoves(states, 2000, Math[aim], { first: 1, fixed }), 9);
        const [early, late] = [1500, 2000].map((moves) =>
          withinMoves(states, moves, Math[aim], { first: 0, paid: true }),
        );
        if (late - early > 0.1) expect(costs[aim]).toBe(Infinity);
        else expect(costs[aim]).toBeCloseTo(late, 7);
      }
      kinds.add(`${costs.min === Infinity} ${costs.max === Infinity}`);
    }),
    { numRuns: 250 },
  );
  expect(kinds.size).toBe(3);
});

it("is right on Haddad and Monmege's chain, where value iteration stops far from the answer", () => {
  // From the middle, one side or the other is reached only by 60 heads in a row.
  const depth = 60;
  const side = (first, end) =>
    Array.from({ length: depth }, (_, i) => [
      [
        [i + 1 < depth ? first + i + 1 : end, 0.5, 1],
        [0, 0.5, 1],
      ],
    ]);
  const [good, bad] = [2 * depth + 1, 2 * depth + 2];
  const { process, cost } = build([
    [
      [
        [1, 0.3],
        [depth + 1, 0.7],
      ],
    ],
    ...side(1, good),
    ...side(depth + 1, bad),
    [],
    [],
  ]);
  expect(probabilityOfFailure(process, (state) => state === bad).min).toBeCloseTo(0.7, 13);
  expect(expectedCost(process, cost).max / (2 ** (depth + 1) - 2)).toBeCloseTo(1, 13);
});

it('keeps the digits of a tiny probability, and tells apart choices that seldom matter', () => {
  const retry = (exit) => [
    [0, 1 - 1e-9, 1],
    [1, 1e-9 - exit, 1],
    [2, exit, 1],
  ];
  const { process } = build([[retry(1e-30), retry(3e-30)], [], []]);
  const { min, max } = probabilityOfFailure(process, (state) => state === 2);
  expect(min / 1e-21).toBeCloseTo(1, 12);
  expect(max / 3e-21).toBeCloseTo(1, 12);
});

it('finds a trap only where no fall of the coins leads out', () => {
  const lucky = [
    [0, 0.5],
    [1, 0.5],
  ];
  expect([...findTrap(build([[lucky], []]).process)]).toEqual([0, 0]);
  expect([...findTrap(build([[lucky, [[0, 1]]], []]).process)]).toEqual([1, 0]);
  // What has not been explored may be a way out.
  expect([
    ...findTrap(
      build([
        [
          [
            [0, 0.5],
            [7, 0.5],
          ],
        ],
      ]).process,
    ),
  ]).toEqual([0]);
});

it.each([20, 44, 60, 200])('tells choices apart that differ once in 2^%i moves', (bits) => {
  const rarely = (end) => [
    [end, 2 ** -bits, 1],
    [0, 1, 1],
  ];
  const toss = [
    [1, 0.5],
    [2, 0.5],
  ];
  for (const choices of [
    [toss, rarely(1), rarely(2)],
    [rarely(2), rarely(1)],
  ]) {
    const { min, max } = probabilityOfFailure(build([choices, [], []]).process, (state) => state === 2);
    expect([min, max]).toEqual([0, 1]);
  }
});

it('refuses paths too long for its digits', () => {
  const rarely = (end) => [
    [end, 1e-95],
    [0, 1],
  ];
  expect(() => probabilityOfFailure(build([[rarely(1), rarely(2)], [], []]).process, () => false)).toThrow('too long');
});
