import { builtIn } from '@ringleader/catalog';
import {
  describeDepth,
  findWorst,
  foldSearch,
  foldTable,
  layOutTable,
  planSearch,
  planTable,
  runSearchUnit,
} from '@ringleader/experiments';
import { forEachRing, makeRing, ringOfRanks } from '@ringleader/ring';
import { Execution, simulate } from '@ringleader/simulator';
import { expect, test } from 'vitest';
import costly from '../../../../test/cases/costly-schedule.mjs';
import { partsWith } from './support.js';

const unbounded = { ...costly, costs: undefined };
const worstOf = (algorithm, search) =>
  findWorst({ algorithm: 'it', metrics: ['messages'], ...search }, partsWith({ it: algorithm }));

function after(setup, moves) {
  const execution = new Execution(setup);
  for (const move of moves) execution.make(move);
  return execution;
}

/** The most messages, by trying every move in the simulator. It shares nothing with the explorer. */
function mostMessages(setup) {
  const known = new Map();
  function from(moves) {
    const execution = after(setup, moves);
    const [key, sent] = [execution.fingerprint(), execution.result().messages];
    if (!known.has(key))
      known.set(key, Math.max(sent, ...execution.moves().map((move) => from([...moves, move]))) - sent);
    return sent + known.get(key);
  }
  return from([]);
}

test('the worst case is that of a brute-force search of rings and schedules', () => {
  let most = 0;
  forEachRing(3, { rings: 'distinct' }, (ranks) => {
    most = Math.max(most, mostMessages({ algorithm: unbounded, ring: ringOfRanks(ranks) }));
  });
  expect(worstOf(unbounded, { n: 3 })).toMatchObject({ worstCase: true, costliest: { messages: { measured: most } } });
});

test('a cost above the bound fails the search without ending it, and its execution has that cost', () => {
  const { worstCase, runs, costliest, failure, examples } = worstOf(costly, { n: 5 });
  expect([worstCase, runs, costliest.messages.measured]).toEqual([true, 24, 20]);
  expect(failure).toMatchObject({
    stopped: false,
    labels: costliest.messages.labels,
    violations: [{ property: 'bound' }],
  });
  const { settings, steps } = examples.messages;
  const again = after(
    { ...settings, algorithm: costly },
    steps.map(({ move }) => move),
  );
  expect(again.result()).toMatchObject({ ending: 'complete', messages: 20 });
});

test('with a scheduler the figure is only that of its runs', () => {
  const found = worstOf(costly, { n: 5, scheduler: 'synchronous' });
  expect(found).toMatchObject({ worstCase: false, everySchedule: false, explored: 0, failure: undefined });
  expect(found.costliest.messages.measured).toBeLessThan(20);
  expect(findWorst({ algorithm: 'lelann', n: 4, metrics: ['time'], scheduler: 'random' }, builtIn).worstCase).toBe(
    true,
  );
});

test('a search that is cut short on any ring gives no worst case', () => {
  const found = worstOf(unbounded, { n: 4, interleavings: true, maxStates: 50 });
  expect(found).toMatchObject({ worstCase: false, everySchedule: false, explored: 0, cutShort: 6 });
  expect(describeDepth(found, 1).schedules).toMatch(/6 searches met the budget.*another schedule may cost more/);
});

test('where every ring does not fit, the schedules of the costliest are searched', () => {
  const parts = partsWith({ it: unbounded });
  const climbOf = (more) => {
    const plan = planSearch(
      { algorithm: 'it', metrics: ['messages'], n: 5, method: 'local', tries: 1e6, ...more },
      parts,
    );
    const [unit] = plan.units;
    return foldSearch(plan, [runSearchUnit({ ...unit, climb: { ...unit.climb, tries: 50 } }, parts)]);
  };
  const [found, oneRun] = [climbOf({}), climbOf({ scheduler: 'synchronous' })];
  expect(found).toMatchObject({ worstCase: false, everySchedule: false, explored: 1 });
  expect(found.costliest.messages.measured).toBeGreaterThan(oneRun.costliest.messages.measured);
});

test('a ring that outgrows its share of the budget gives no worst case, and does not blame maxStates', () => {
  const plan = planSearch({ algorithm: 'franklin', metrics: ['messages'], n: 4 }, builtIn);
  const within = (statesOfEach) =>
    foldSearch(
      plan,
      plan.units.map((unit) => runSearchUnit({ ...unit, depth: { ...unit.depth, statesOfEach } }, builtIn)),
    );
  expect(within(100_000)).toMatchObject({ worstCase: true, explored: 6 });
  expect(within(5)).toMatchObject({ worstCase: false, everySchedule: false, cutShort: 0 });
});

test('every schedule of too many rings is refused, and by default they are not asked for', () => {
  const search = { algorithm: 'franklin', metrics: ['messages'], n: 10 };
  expect(() => planSearch({ ...search, interleavings: true }, builtIn)).toThrow(/at least .* of one core/);
  expect(planSearch(search, builtIn).method).toBe('exhaustive');
});

test.each([
  ['ports', { links: 'unoriented' }, 'everyDirection'],
  ['initiators', { knows: ['initiator'] }, 'everyInitiatorSet'],
])('the worst is over the %s too', (_, assumptions, field) => {
  // It sends more where its neighbours' messages come in at port 0, or where it does not initiate.
  const fussy = {
    ...unbounded,
    ...assumptions,
    start(self, io) {
      if (assumptions.knows && !self.initiator) io.send(self.label, 0);
      return { ...costly.start(self, io), label: self.label };
    },
    receive(state, label, io, port) {
      if (assumptions.links && port === 0 && label > state.best) io.send(state.label, 0);
      costly.receive(state, label, io, port);
    },
  };
  const { costliest, ...found } = worstOf(fussy, { n: 2 });
  const settings = assumptions.links
    ? [[], [0], [1], [0, 1]].map((flipped) => ({ flipped }))
    : [[0], [1], [0, 1]].map((initiators) => ({ initiators }));
  const costs = settings.map((setting) => mostMessages({ algorithm: fussy, ring: makeRing([1, 2]), ...setting }));
  expect(found).toMatchObject({ worstCase: true, [field]: true, explored: settings.length });
  expect(costliest.messages).toMatchObject({
    measured: Math.max(...costs),
    ...settings[costs.indexOf(Math.max(...costs))],
  });
});

test('an election that fails under one schedule ends the search', () => {
  const hasty = {
    ...unbounded,
    start: (self, io) => ({ ...costly.start(self, io), heard: [0, 0] }),
    receive(state, label, io, port) {
      if (++state.heard[port] === 3 && state.heard[1 - port] === 0) throw new Error('lopsided');
      costly.receive(state, label, io, port);
    },
  };
  expect(worstOf(hasty, { n: 4, scheduler: 'synchronous' }).failure).toBeUndefined();
  const { failure, worstCase, examples } = worstOf(hasty, { n: 4 });
  expect([failure.stopped, worstCase, examples.failure.end.violations[0].detail]).toEqual([
    true,
    false,
    expect.stringContaining('lopsided'),
  ]);
});

test('coin flips give no worst case', () => {
  const search = { algorithm: 'itai-rodeh', n: 3, metrics: ['time'] };
  expect(findWorst(search, builtIn)).toMatchObject({ worstCase: false, everySchedule: false, randomised: true });
  expect(() => planSearch({ ...search, interleavings: true }, builtIn)).toThrow(/flips coins/);
});

test.each([
  [costly, { scheduler: 'synchronous' }],
  [builtIn.algorithm('lelann'), { method: 'local', tries: 8 }],
])('an impure $name gets no worst case, and what the refusal offers works', (algorithm, remedy) => {
  let started = 0;
  const counting = {
    ...algorithm,
    costs: undefined,
    start: (self, io) => ({ ...algorithm.start(self, io), serial: started++ }),
  };
  expect(() => worstOf(counting, { n: 3 })).toThrow(new RegExp(`${Object.values(remedy)[0]}.* needs no purity`));
  expect(worstOf(counting, { n: 3, ...remedy })).toMatchObject({ worstCase: false, failure: undefined });
});

test('a table searches the schedules, and is headed as worst cases only if they are', () => {
  const sheetFor = (algorithm) => {
    const plan = planTable({ entries: [{ algorithm }], impossibilities: [], n: [3], k: [1] }, builtIn);
    const findings = plan.flatMap(({ search }) => search.units.map((unit) => runSearchUnit(unit, builtIn)));
    const table = foldTable(plan, findings, []);
    return { ...layOutTable(table)[0], time: table.rows[0] };
  };
  const { heading, notes, time } = sheetFor('franklin');
  expect([heading, notes[0]]).toEqual([
    expect.stringMatching(/^Worst cases/),
    expect.stringContaining('every schedule'),
  ]);
  expect(time.measured).toBeGreaterThan(
    simulate({ algorithm: builtIn.algorithm('franklin'), ring: makeRing(time.labels) }).time,
  );
  expect(sheetFor('itai-rodeh').heading).toMatch(/^Costliest runs found/);
});
