import { algorithms, builtIn } from '@ringleader/catalog';
import { makeRing } from '@ringleader/ring';
import { applyChanges, simulate } from '@ringleader/simulator';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { differences } from '../src/differences.js';

const ring = makeRing([4, 1, 5, 2, 6, 3, 7]);
const upTo = (length) => Array.from({ length }, (_, index) => index);
const viaJson = (value) => JSON.parse(JSON.stringify(value));

function stepsOf(setup, detail) {
  const steps = [];
  simulate(setup, (step) => steps.push(step), detail);
  return steps;
}

it.each(algorithms)('rebuilds every state of $name from the changes alone', (algorithm) => {
  const scheduler = algorithm.synchronous ? undefined : builtIn.scheduler('random');
  const [steps, live] = [[], []];
  const observe = (step, observed) => {
    steps.push(step);
    live.push(viaJson(observed.process(step.move.process).state));
  };
  simulate({ algorithm, ring, scheduler }, observe, { changes: true });
  // Only now, so that a change which shared anything with a live state would show.
  const states = [];
  const rebuilt = steps.map(({ move: { process }, changes }) =>
    viaJson((states[process] = applyChanges(states[process], changes))),
  );
  expect(rebuilt).toEqual(live);
});

it('finds changes only for the steps that are asked for', () => {
  const setup = { algorithm: builtIn.algorithm('ak'), ring };
  expect(stepsOf(setup).filter((step) => 'changes' in step)).toEqual([]);
  const wanted = (index) => index % 20 < 3;
  const some = stepsOf(setup, { changes: wanted }).map(({ changes }) => changes);
  expect(some).toEqual(stepsOf(setup, { changes: true }).map(({ changes }, i) => (wanted(i) ? changes : undefined)));
});

it('turns any plain value into any other', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null, 'a'.repeat(40), 'a'.repeat(41)),
      fc.array(fc.nat(1), { maxLength: 9 }),
      fc.array(tie('value'), { maxLength: 6 }),
      fc.dictionary(fc.constantFrom('a', 'b', '__proto__', 'constructor'), tie('value')),
    ),
  }));
  fc.assert(
    fc.property(value.map(viaJson), value.map(viaJson), (before, after) => {
      expect(differences(before, viaJson(before))).toEqual([]);
      const rebuilt = applyChanges(before, viaJson(differences(before, after)));
      expect(differences(viaJson(after), rebuilt)).toEqual([]);
      expect(JSON.stringify(rebuilt).split('').sort()).toEqual(JSON.stringify(after).split('').sort());
    }),
    { numRuns: 3000 },
  );
});

const long = upTo(1000);

it.each([
  ['an item appended', [...long, 7], [{ path: [], added: [7] }]],
  ['an item put first', [7, ...long], [{ path: [], added: [7], at: 0 }]],
  ['the last item taken', long.slice(0, -1), [{ path: [], removed: [999] }]],
  ['the first item taken', long.slice(1), [{ path: [], removed: [0], at: 0 }]],
  ['one item set', long.with(500, 7), [{ path: [500], from: 500, to: 7 }]],
  [
    'a window that slides',
    [...long.slice(1), 7],
    [
      { path: [], removed: [0], at: 0 },
      { path: [], added: [7] },
    ],
  ],
])('says no more of a long list than %s', (_, after, changes) => {
  expect(differences(long, after)).toEqual(changes);
});

it('says only what was added to a long text, and gives a chain that shifts few changes', () => {
  expect(differences('x'.repeat(99), `${'x'.repeat(99)}yz`)).toEqual([{ path: [], added: 'yz' }]);
  const chain = (length) => upTo(length).reduce((rest, item) => ({ item, rest }), null);
  expect(differences(chain(200), chain(201)).length).toBeLessThan(10);
});

it('gives plain changes of a state that is not plain', () => {
  const state = { seen: new Set([1]), least: Infinity, big: 1n, act: () => 0, loop: [] };
  state.loop.push(state);
  const changes = differences({ seen: null, least: 0, big: 0, act: 0, loop: [] }, state);
  expect(changes.map(({ to, added }) => to ?? added)).toEqual([
    '[object Set]',
    'Infinity',
    '[object BigInt]',
    '[object Function]',
    ['[not plain data]'],
  ]);
});

it('refuses a change that does not fit, and never reaches a prototype', () => {
  for (const change of [
    { path: ['__proto__', 'polluted'], to: 1 },
    { path: ['constructor', 'prototype', 'polluted'], to: 1 },
    { path: ['list', 'length'], to: 1e9 },
    { path: ['list', 5], to: 1 },
    { path: ['list'], removed: [1, 2] },
    { path: ['count'], added: [1] },
  ]) {
    expect(() => applyChanges({ list: [1], count: 0 }, [change])).toThrow('does not fit');
  }
  expect(Object.getPrototypeOf(applyChanges({}, [{ path: ['__proto__'], to: { a: 1 } }]))).toBe(Object.prototype);
});
