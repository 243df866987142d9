import { builtIn } from '@ringleader/catalog';
import { assertConformance, check, Checker, describePass, foldUnits, planUnits } from '@ringleader/checker';
import { Explorer } from '@ringleader/explorer';
import { PROPERTIES } from '@ringleader/judge';
import { instantiate } from '@ringleader/model';
import { labelsOf, makeRing } from '@ringleader/ring';
import { describe, expect, it } from 'vitest';
import { broken, correct, variant } from '../../../../test/support/broken.js';

const trusted = (name, channel) => ({
  algorithm: builtIn.algorithm(name),
  channel: channel && builtIn.channel(channel),
  trusted: true,
});
const ringOf = ({ counterexample }) => labelsOf(counterexample.settings.ring).join();

it('names the field of an algorithm whose receive is misspelt', () => {
  const { receive, ...rest } = correct;
  expect(() => check({ ...rest, recieve: receive }, { upTo: 2 })).toThrow('did you mean "receive"?');
});

describe.each([false, true])('with interleavings: %s', (interleavings) => {
  it.each(PROPERTIES)('catches %s', (property) => {
    const { ok, counterexample } = check(broken[property], { upTo: 4, interleavings });
    expect([ok, counterexample.property]).toEqual([false, property]);
    expect(counterexample.violations.map((violation) => violation.property)).toContain(property);
  });

  it('finds the smallest ring on which Chang–Roberts fails for U*', () => {
    const result = check(trusted('chang-roberts'), { upTo: 6, interleavings, assume: { rings: 'unique' } });
    expect([ringOf(result), result.rings, result.counterexample.property]).toEqual(['1,2,2', 4, 'several-leaders']);
  });
});

it('shows a schedule in which the halt really comes before the election', () => {
  const { steps, shortest } = check(broken['early-halt'], { upTo: 4 }).counterexample;
  expect(steps.flatMap(({ declared }) => declared.map(({ kind }) => kind))).toEqual(['learn', 'halt']);
  expect(shortest).toBe(true);
});

it('runs each ring with three values of k, every bounds, and every direction of the ports', () => {
  const ring = makeRing([1, 1, 2]);
  expect(['uk', 'bounded-views', 'weak'].map((name) => check(trusted(name), { ring }).runs)).toEqual([3, 3 * 4, 8]);
});

it('cuts the class by k, labels, bounds and the predicate of the algorithm', () => {
  expect(check(trusted('ak'), { upTo: 4, k: 1 })).toMatchObject({ rings: 10, runs: 10 });
  expect(check(trusted('ak'), { upTo: 4, labels: 2 }).rings).toBe(1 + 1 + 2 + 3);
  expect(check(trusted('bounded-views'), { upTo: 4, bounds: { min: 2, max: 3 } }).rings).toBe(2 + 5);
  const accepts = (labels) => new Set(labels).size === labels.length;
  expect(check({ ...correct, rings: 'unique', accepts }, { upTo: 3 })).toMatchObject({ ok: true, rings: 4 });
});

it('does not pass an algorithm on no ring at all', () => {
  expect(check({ ...correct, accepts: () => false }, { upTo: 3 }).verdict).toBe('undecided');
  expect(() => check({ ...correct, knows: ['bounds'] }, { upTo: 3, bounds: { min: 4, max: 5 } })).toThrow(
    'nothing to check',
  );
});

it('refuses a size that could never be finished, and a ring outside the class', () => {
  expect(() => check(trusted('uk'), { upTo: 20, everyRing: true })).toThrow('upTo: 12');
  expect(() => check(trusted('uk'), { ring: makeRing([1, 1]) })).toThrow('symmetric');
});

it("explores for a file's invariants without being asked", () => {
  const invariants = [
    { name: 'no link holds two', holds: ({ processes }) => processes.every(({ inboxes }) => inboxes[1].length < 2) },
  ];
  const result = check({ ...correct, invariants }, { upTo: 4 });
  expect([ringOf(result), result.counterexample.violations[0].detail]).toEqual([
    '1,2',
    '"no link holds two" does not hold',
  ]);
});

const counting = variant('counting', {
  hear: (state, message, io) => io.send({ ...message, hops: (message.hops ?? 0) + 1 }),
});

it('soon gives up a search in which every message is new, though it stores few configurations', () => {
  const explorer = new Explorer(instantiate({ algorithm: counting, ring: makeRing([1]) }), { maxStates: 1000 });
  expect(explorer.findViolation().cutShort).toMatch(/after 1,\d+ different messages/);
});

it('gives no verdict when a budget runs out', { tags: 'slow' }, () => {
  for (const interleavings of [false, true])
    expect(check(counting, { upTo: 3, interleavings })).toMatchObject({
      ok: false,
      verdict: 'undecided',
    });
  expect(check(trusted('uk'), { upTo: 4, interleavings: true, maxStates: 100 })).toMatchObject({
    ok: false,
    verdict: 'undecided',
  });
});

it.each(['lossy', 'duplicating', 'reordering'])('shows that U_k needs links that are not %s', (channel) => {
  const { counterexample } = check(trusted('uk', channel), { upTo: 4 });
  expect(counterexample.steps.filter(({ move }) => move.kind === 'fault')).toHaveLength(1);
  expect(check(trusted('uk', channel), { upTo: 3, faults: 0 }).ok).toBe(true);
});

it('shows that Chang–Roberts does not need FIFO links', () => {
  expect(check(trusted('chang-roberts', 'reordering'), { upTo: 4, faults: 2 })).toMatchObject({
    ok: true,
    approach: { method: 'explored' },
  });
});

it('tries every place for the faults of a synchronous algorithm', () => {
  expect(check(trusted('timed-segments', 'lossy'), { upTo: 2 })).toMatchObject({
    verdict: 'violated',
    approach: { method: 'explored' },
  });
});

it('says that it sampled a randomised algorithm, and catches a bad one', () => {
  const result = check(trusted('itai-rodeh'), { upTo: 3, samples: 5 });
  expect(result).toMatchObject({ ok: false, verdict: 'sampled', runs: 40, claims: { election: 'sampled' } });
  expect(describePass(result, {})[0]).toContain('Each sampled run');
  const gambler = variant('gambler', { randomised: true, win: (state, io) => io.random(4) === 0 && io.resign() });
  expect(check(gambler, { upTo: 3, samples: 20 }).verdict).toBe('violated');
});

it('splits into units whose results add up to the whole', () => {
  const [subject, options] = [trusted('uk'), { upTo: 7, k: 2 }];
  const checker = new Checker(subject, options);
  const { approach } = checker;
  const units = [...planUnits(approach, options)];
  const results = units.toReversed().map((unit) => checker.checkUnit(unit));
  expect(foldUnits(approach, results.reverse())).toEqual(check(subject, options));
  expect(results.map(({ rings }) => rings)).toEqual(units.map(({ count }) => count));
});

describe('conformance', () => {
  it.each(PROPERTIES)('rejects an algorithm that violates %s', (property) => {
    expect(() => assertConformance(broken[property])).toThrow(property);
  });

  it('rejects a scheduler that repeats a turn, ignores its seed, or keeps state between runs', () => {
    const stack = (take, turns = []) => ({ add: (turn) => turns.push(turn), take: () => take(turns) });
    const shared = [];
    expect(() => assertConformance({ name: 'a', create: () => stack((turns) => turns[0]) })).toThrow(
      'not a turn that it holds',
    );
    let calls = 0;
    const unseeded = (turns) => turns.splice(calls++ % turns.length, 1)[0];
    expect(() => assertConformance({ name: 'b', create: () => stack(unseeded) })).toThrow('two orders for one seed');
    expect(() => assertConformance({ name: 'c', create: () => stack((turns) => turns.shift(), shared) })).toThrow();
  });
});

describe('overlooking properties', () => {
  it.each([false, true])('goes on past their violations, with interleavings %s', (interleavings) => {
    const propertyOf = (algorithm, ...overlook) => {
      const { counterexample, verdict } = check(algorithm, { upTo: 3, interleavings, overlook });
      return counterexample?.property ?? verdict;
    };
    expect(propertyOf(broken.bound, 'bound')).toBe('holds');
    expect(propertyOf(broken['not-halted'], 'not-halted')).toBe('holds');
    expect(propertyOf(broken.endless, 'endless', 'bound')).toBe('holds');
    const twoFaults = { ...broken['several-leaders'], costs: { messages: { atMost: () => 1 } } };
    expect([propertyOf(twoFaults), propertyOf(twoFaults, 'bound')]).toEqual(['bound', 'several-leaders']);
  });
});

it('tells of the costs that it measures, on tables, in runs and in searches', () => {
  const costs = { messages: { atMost: () => 100 } };
  for (const subject of [correct, { algorithm: correct, trusted: true }, { ...correct, links: 'two-way', costs }]) {
    const most = { time: [], messages: [] };
    check(
      subject,
      { upTo: 4 },
      { onCost: (metric, cost, n) => (most[metric][n - 1] = Math.max(most[metric][n - 1] ?? 0, cost)) },
    );
    expect(most).toEqual({ time: [2, 4, 6, 8], messages: [2, 5, 9, 14] });
  }
});
