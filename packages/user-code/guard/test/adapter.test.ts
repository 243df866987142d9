import { check } from '@ringleader/checker';
import { InputError } from '@ringleader/core';
import { guardAlgorithm, plainFirst } from '@ringleader/guard';
import { makeRing } from '@ringleader/ring';
import { simulate } from '@ringleader/simulator';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { broken, correct, variant } from '../../../../test/support/broken.js';
import { withSets } from '../../../../test/support/with-sets.js';

class Point {
  constructor(x) {
    this.x = x;
  }

  get double() {
    return 2 * this.x;
  }
}

/** What a step finds of a value that was kept, and of one that was sent, after each has been through JSON. */
function afterAStep(value) {
  const found = [];
  const algorithm = guardAlgorithm({
    ...correct,
    start: (self, io) => (io.send(value), { value }),
    receive: (state, message) => void found.push(state.value, message),
  });
  let sent;
  const state = algorithm.start({ label: 1 }, { send: (message) => (sent = message) });
  algorithm.receive(...JSON.parse(JSON.stringify([state, sent])), {}, 1);
  return found;
}

it('keeps any ordinary value, whatever its keys', () => {
  const key = fc.constantFrom('a', '$set', '$is', '$$is', '$class', '$same', '$', '__proto__', '7', 'length');
  const leaves = [fc.constantFrom(undefined, null, NaN, Infinity, -Infinity, 'undefined', 1.5, new Point(1)), key];
  const kinds = { withSet: true, withMap: true, withSparseArray: true, withBigInt: true };
  fc.assert(
    fc.property(fc.anything({ key, values: leaves, ...kinds }), (value) => {
      expect(afterAStep(value)).toStrictEqual([value, value]);
    }),
  );
});

it('keeps one object in two places as one, and one that holds itself', () => {
  const list = [1];
  const value = { seen: new Set([list]), byList: new Map([[list, list]]), list };
  value.itself = value;
  for (const found of afterAStep(value)) {
    expect(found.list).not.toBe(list);
    expect(found.seen.has(found.list)).toBe(true);
    expect(found.byList.get(found.list)).toBe(found.list);
    expect(found.itself).toBe(found);
  }
});

it('keeps instances, typed arrays, and lists with holes or named fields', () => {
  const marks = Object.assign([], { 1_000_000_003: true, first: 2 });
  const [{ point, bytes, found, blank }] = afterAStep({
    point: new Point(2),
    bytes: Uint8Array.of(1, 2),
    found: marks,
    blank: new Array(3),
  });
  expect([point instanceof Point, point.double, bytes]).toEqual([true, 4, Uint8Array.of(1, 2)]);
  expect([Object.entries(found), found.length]).toEqual([Object.entries(marks), marks.length]);
  expect(blank).toStrictEqual(new Array(3));
});

it.each([
  ['a new state', (state) => ({ ...state, count: 1 }), 1],
  ['a frozen one', (state) => Object.freeze({ ...state, count: 1 }), 1],
  ['an object with none of its fields', () => ({ sent: true }), 0],
  ['a part of the message', (state, message) => (message.past[0] = { count: 1 }), 0],
  ['the message', (state, message) => message, 0],
  ['a part of the state', (state) => state.past[0], 0],
  ['a part that it has just taken out', (state) => state.past.pop(), 0],
  ['a part that it has just put in', (state) => (state.past[0] = { count: 1, past: [] }), 0],
])('after a step that returns %s', (_, receive, count) => {
  const lookAlike = () => ({ count: 9, past: [] });
  const algorithm = guardAlgorithm({ ...correct, start: () => ({ count: 0, past: [lookAlike()] }), receive });
  const state = algorithm.start({ label: 1 }, {});
  algorithm.receive(state, lookAlike(), {}, 1);
  expect(state.count).toBe(count);
});

it.each([
  [{ tag: 'awake', own: 1 }, { tag: 'leader' }, /like its state, but without the field "own".*\.\.\.state/],
  [1, 2, /in place of one that is not an object/],
  ['awake', 'leader', /in place of one that is not an object/],
  [null, { tag: 'leader' }, /in place of one that is not an object/],
])('refuses a step that would turn %j into %j, and does not ignore it', (first, next, reason) => {
  const algorithm = guardAlgorithm({ ...correct, start: () => first, receive: () => next });
  expect(() => algorithm.receive(algorithm.start({ label: 1 }, {}), 2, {}, 1)).toThrow(reason);
});

it('ignores a returned message that the step has sent', () => {
  const tell = (message, io) => (io.send(message), message);
  const start = () => ({ own: 1, count: 0 });
  const algorithm = guardAlgorithm({ ...correct, start, receive: (state, _, io) => tell({ own: 2 }, io) });
  const state = algorithm.start({ label: 1 }, {});
  algorithm.receive(state, 2, { send() {} }, 1);
  expect(state).toEqual(start());
});

it('copies a message when it is sent', () => {
  const heard = [];
  const algorithm = variant('x', {
    start(self, io) {
      const list = [];
      for (const item of ['a', 'b']) {
        list.push(item);
        io.send(list);
      }
      return { list };
    },
    receive: (state, list) => void (heard.push(list.join()), state.list.push('c'), list.push('d')),
  });
  simulate({ algorithm: guardAlgorithm(algorithm), ring: makeRing([1]) });
  expect(heard).toEqual(['a', 'a,b']);
});

describe('the quick guard gives way to the adapter', () => {
  const gaveWay = (fields) =>
    plainFirst((onNotPlain) => {
      const algorithm = guardAlgorithm(variant('x', fields), { onNotPlain });
      simulate({ algorithm, ring: makeRing([1, 3, 2]) });
      return onNotPlain === undefined;
    });

  it.each([
    ['changes a message that it received', { claim: (state, message) => void (message.hops = 1) }],
    ['changes a list that it sent', { win: (state, io) => (io.send({ list: (state.l = []) }), state.l.push(1)) }],
    ['sends a Set in a frozen message', { win: (state, io) => io.send(Object.freeze({ seen: new Set() })) }],
    ['returns a new state', { receive: (state) => ({ ...state, heard: true }) }],
    ['keeps a Map', { win: (state) => (state.seen = new Map()) }],
    ['keeps Infinity', { start: () => ({ best: -Infinity }) }],
    ['keeps one list twice', { win: (state) => (state.a = state.b = []) }],
    ['keeps itself', { win: (state) => (state.self = state) }],
    ['sends nothing', { receive() {}, start: (self, io) => (io.send(), {}) }],
  ])('where an algorithm %s', (_, fields) => {
    expect(gaveWay(fields)).toBe(true);
  });

  it.each([
    [{ a: 1, b: 1 }, () => ({ a: 2 })],
    [1, (_, message) => message],
  ])('which refuses a state that cannot replace %j', (first, receive) => {
    expect(() => gaveWay({ start: (self, io) => (io.send(2), first), receive })).toThrow(/returns from receive/);
  });

  it('even if the step catches the error, and not for a plain algorithm', () => {
    function win(state, io) {
      try {
        io.send(new Set());
      } catch {
        state.failed = true;
      }
    }
    expect([gaveWay({ win }), gaveWay({})]).toEqual([true, false]);
  });
});

it('tells a message that a state holds twice for one object, on the copies of a check', () => {
  function claim(state, message, io) {
    if (state.first && state.all[0] !== state.first) io.elect();
    state.all ??= [(state.first = message)];
  }
  expect(check(variant('x', { claim }), { upTo: 4 }).verdict).toBe('holds');
});

it('shows claims and measures the decoded values', () => {
  const ring = makeRing([1, 3, 2]);
  const counting = (most) => ({
    ...withSets(correct),
    stateBits: ({ seen }) => seen.size,
    messageBits: (message) => message.size,
    droppedOut: ({ seen }) => seen.has('nothing'),
    invariants: [
      { name: 'few', holds: ({ processes }) => processes.every(({ state }) => !state || state.seen.size <= most) },
      { name: 'maps', holds: ({ processes }) => processes.every((p) => p.inboxes[1].every((m) => m instanceof Map)) },
    ],
  });
  const { messages, bitsSent } = simulate({ algorithm: guardAlgorithm(counting(9)), ring }, () => undefined);
  expect(bitsSent).toBe(messages);
  expect([4, 3].map((most) => check(counting(most), { upTo: 3 }).verdict)).toEqual(['holds', 'violated']);
});

it.each(Object.keys(broken))('finds %s in an algorithm that is written with sets', (property) => {
  const [plain, adapted] = [broken[property], withSets(broken[property])].map((algorithm) => {
    const { counterexample } = check(algorithm, { ring: makeRing([1, 3, 2]) });
    return counterexample.violations.map((violation) => violation.property);
  });
  expect(adapted).toEqual(plain);
  expect(adapted).toContain(property);
});

it.each([
  [{ win: (state) => (state.mode = Symbol('won')) }, 'x keeps a symbol in the field "mode" of its state'],
  [{ win: (state) => (state.at = { time: new Date(0) }) }, 'keeps a Date in the field "at.time"'],
  [{ win: (state, io) => io.send({ reply() {} }) }, 'sends a function in the field "reply" of a message'],
  [
    {
      start: () =>
        new (class Own {
          #count = 0;
          up() {
            return ++this.#count;
          }
        })(),
    },
    'Own with private fields',
  ],
  [{ win: (state) => (state.list = new (class List extends Array {})()) }, 'keeps a List'],
  [{ start() {} }, 'returns no state from start'],
  [{ receive: async () => {} }, 'receive, that is async'],
  [{ *start() {} }, 'start, that is async or a generator'],
])('refuses what has no meaning between processes: %#', (fields, message) => {
  const checking = () => check(variant('x', fields), { upTo: 2 });
  expect(checking).toThrow(InputError);
  expect(checking).toThrow(message);
});
