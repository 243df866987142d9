import {
  explainThrown,
  asAlgorithm,
  asChannel,
  asScheduler,
  guardAlgorithm,
  guardChannel,
  guardScheduler,
} from '@ringleader/guard';
import { makeRing } from '@ringleader/ring';
import { simulate } from '@ringleader/simulator';
import { expect, it } from 'vitest';
import { correct, variant } from '../../../../test/support/broken.js';

const ring = makeRing([1, 3, 2]);
const run = (fields) => simulate({ algorithm: guardAlgorithm(variant('x', fields)), ring });

it.each([
  [{ receive: undefined }, '"receive" is missing'],
  [{ rings: 'U*' }, `"rings" must be one of 'distinct'`],
  [{ knows: 'k' }, '"knows" must be a list'],
  [{ knows: ['K'] }, '"knows.0" must be one of'],
  [{ name: 'a\nb' }, '"name" must be one short line'],
  [{ costs: { messages: 5 } }, '"costs.messages" must be like'],
  [{ costs: { memory: {} } }, '"costs.memory" is not allowed'],
  [{ invariant: [] }, 'did you mean "invariants"'],
  [{ randomized: true }, 'did you mean "randomised"'],
])('names the field in %j', (fields, message) => {
  expect(() => asAlgorithm({ ...correct, ...fields })).toThrow(message);
});

it('leaves an algorithm its own helpers, and `this`', () => {
  const algorithm = {
    ...correct,
    note: 'mine',
    begin: correct.start,
    start(self, io) {
      return this.begin(self, io);
    },
  };
  expect(simulate({ algorithm: guardAlgorithm(asAlgorithm(algorithm)), ring }).ok).toBe(true);
});

it.each([
  ['changes a message that it received', { claim: (state, message) => void (message.hops = 1) }, 'must not be changed'],
  [
    'changes a list that it sent',
    { win: (state, io) => (io.send({ list: (state.list = []) }), state.list.push(1)) },
    'must not be changed',
  ],
  [
    'changes a list inside a message that it froze',
    { win: (state, io) => (io.send(Object.freeze({ list: (state.list = []) })), state.list.push(1)) },
    'must not be changed',
  ],
  [
    'sends a Set in a frozen message',
    { win: (state, io) => io.send(Object.freeze({ seen: new Set() })) },
    'holds a Set',
  ],
  ['returns a new state', { receive: (state) => ({ ...state, heard: true }) }, 'must change the state in place'],
  ['keeps a Map', { win: (state) => (state.seen = new Map()) }, 'holds a Map at "seen"'],
  ['keeps Infinity', { start: () => ({ best: -Infinity }) }, 'holds -Infinity'],
  ['keeps one list twice', { win: (state) => (state.a = state.b = []) }, 'one object twice'],
  ['keeps itself', { win: (state) => (state.self = state) }, 'one object twice'],
  ['sends nothing', { win: (state, io) => io.send() }, 'it is undefined'],
  ['returns no state', { start() {} }, 'start must return'],
  ['is async', { receive: async () => {} }, 'must not be async'],
  ['learns nothing', { win: (state, io) => io.learn() }, "takes the leader's label"],
  ['flips a coin unannounced', { win: (state, io) => io.random(2) }, 'randomised: true'],
  ['sends backwards on a one-way ring', { win: (state, io) => io.send(1, 1) }, "needs links: 'two-way'"],
])('says so when an algorithm %s', (_, fields, message) => {
  expect(run(fields).violations.find(({ property }) => property === 'crash').detail).toContain(message);
});

it('lets a step return its state or the message, and share a frozen constant', () => {
  const NONE = Object.freeze([]);
  const returning = (pick) => ({
    receive(state, message, io) {
      correct.receive(state, message, io);
      return pick(state, message);
    },
  });
  expect(run(returning((state) => state)).ok).toBe(true);
  expect(run(returning((state, message) => (state.last = message))).ok).toBe(true);
  expect(run({ win: (state) => (state.a = state.b = NONE) }).ok).toBe(true);
});

it('blames the file, not the election, for a claim that gives no answer', () => {
  expect(() => run({ costs: { time: { atMost: ({ size }) => 2 * size } } })).toThrow(
    'costs.time.atMost of x must return a number',
  );
  expect(() => run({ accepts: () => undefined })).toThrow('accepts of x must return true or false');
  expect(() => run({ stateBits: (state) => state.word.length })).toThrow('stateBits of x threw');
});

it('guards schedulers and channels', () => {
  expect(() => asScheduler({ name: 's' })).toThrow('"create" is missing');
  expect(() => asChannel({ name: 'c', faults: [] })).toThrow('"faults" must be a function');
  expect(() => guardScheduler({ name: 's', create: () => ({}) }).create({})).toThrow('"add" and "take"');
  expect(() => guardChannel({ name: 'c', faults: () => [{ kind: 'lose', at: 1 }] }).faults(['m'])).toThrow(
    'position of a waiting',
  );
});

let calls = 0;
const LOSS = [{ kind: 'lose', at: 0 }];
it.each([
  ['forgets to return', () => undefined, 'must return a list'],
  ['flips a coin', () => (Math.random() < 1e-9 ? LOSS : []), 'two answers'],
  ['keeps count', () => (calls++ % 2 ? LOSS : []), 'two answers'],
  ['changes a message', ([message]) => ((message.count = 9), []), 'read only'],
])('refuses a channel that %s', (_, faults, message) => {
  expect(() => guardChannel({ name: 'c', faults }).faults([{ count: 0 }])).toThrow(message);
});

it('cuts a long message short', () => {
  expect(explainThrown(new Error('x'.repeat(1e6)), {})).toBe(`${'x'.repeat(1000)}…`);
});
