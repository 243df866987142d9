import { inspect } from 'node:util';
import { check } from '@ringleader/checker';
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
  [
    { bounds: { messages: { atMost: () => 1 } } },
    '"bounds" is unknown, so its claim would never be checked; put it in "costs"',
  ],
  [{ lemmas: [{ name: 'x', holds: () => false }] }, 'put it in "invariants"'],
  [{ always: { ofEach: () => false } }, 'put it in "invariants"'],
  [{ holds: () => false }, 'put it in "invariants"'],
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

it('refuses an unknown function only where the code shows that nothing calls it', () => {
  const winner = () => 0;
  const given =
    (code, fields = { winner }) =>
    () =>
      asAlgorithm({ ...correct, ...fields }, 'x', code);
  expect(given('{ winner() {}, winners: [] }')).toThrow('the function "winner" is unknown, and nothing calls it');
  expect(given('{ winner() {} }', { costs: { time: { atMost: winner, winner } } })).toThrow('"winner" is unknown');
  expect(given('{ winner() {}, start() { this.winner(); } }')).not.toThrow();
  expect(given("{ winner() {}, start() { this['win' + 'ner'](); } }")).not.toThrow();
  expect(given(undefined)).not.toThrow();
});

it('leaves an algorithm its data, and another algorithm that it is built on', () => {
  const table = { holds: 3, rows: [{ atMost: 2 }] };
  table.itself = table;
  const base = { ...correct, costs: { time: { atMost: () => 1 } } };
  expect(() => asAlgorithm({ ...correct, table, base })).not.toThrow();
});

const starting = (act, fields) => ({
  ...fields,
  start: (self, io) => ({ ...correct.start(self, io), kept: act(self) }),
});

it.each([
  [(self) => self.n, {}, `self has no "n": a process is told that only with knows: ['n']`],
  [({ initiator }) => initiator, { knows: ['n'] }, "knows: ['initiator']"],
  [(self) => self.id, { knows: ['n'] }, 'self has no "id": it has label, n'],
  [(self) => self.params?.size, {}, 'declares no params'],
  [(self) => self.params.size, { params: { window: 1 } }, 'declare it, as in params: { size: 1 }'],
  [(self) => self.bounds.most, { knows: ['bounds'] }, 'bounds has no "most": it has min, max'],
])('says so when a process reads %s untold', (read, fields, message) => {
  expect(run(starting(read, fields)).violations[0]).toMatchObject({
    property: 'crash',
    detail: expect.stringContaining(message),
  });
});

it.each([
  (self) => self,
  (self) => ({ ...self }),
  (self) => self.params,
  (self) => structuredClone(self),
  (self) => JSON.stringify(self) + inspect(self) + ('n' in self),
  (self) => Object.assign(self, { best: 0 }),
])('lets a process keep %s, as plain data', (keep) => {
  const fields = starting(keep, { knows: ['bounds'], params: { window: 1 } });
  const receive = (state, message, io) => (
    state.kept.absent,
    state.kept.params?.absent,
    correct.receive(state, message, io)
  );
  expect(run({ ...fields, receive }).violations).toEqual([]);
});

const checkInvariant = (holds, fields) =>
  check(variant('x', { ...fields, invariants: [{ name: 'i', holds }] }), { upTo: 3 });
const ofAll =
  (holds) =>
  ({ processes }) =>
    processes.every(holds);

it.each([
  [ofAll((p) => !p.isLeader), 'a process has no "isLeader": it has leader, '],
  [ofAll((p) => !p.halted || p.status !== 'lost'), 'a process has no "status"'],
  [({ links = [] }) => links.length === 0, 'a configuration has no "links": it has labels, processes'],
  [(_, told) => !(told.size > 1), 'told has no "size"'],
  [(_, { params }) => !(params.window > 1), 'params has no "window"'],
  [ofAll((p) => p.inboxes[0].length < 9), 'reads only inboxes[0]'],
  [ofAll(({ inboxes: [waiting] }) => waiting.length === 0), 'reads only inboxes[0]'],
])('refuses invariant %#, which reads what is not there', (holds, message) => {
  expect(() => checkInvariant(holds)).toThrow(message);
});

it.each([
  [ofAll((p) => p.inboxes.flat().length < 9), 'holds'],
  [ofAll((p) => p.inboxes.flat().length < 2), 'violated'],
  [ofAll((p) => structuredClone({ ...p }).inboxes[1].length < 2), 'violated'],
  [
    ({ processes }) => processes.every((p) => p.inboxes[0].length === 0 && (!p.leader || p.inboxes[1].length < 9)),
    'holds',
  ],
  [ofAll((p) => p.state?.absent === undefined), 'holds'],
  [ofAll((p) => p.inboxes[0].length === 0), 'holds', { links: 'two-way' }],
])('evaluates invariant %#', (holds, verdict, fields) => {
  expect(checkInvariant(holds, fields).verdict).toBe(verdict);
});

it.each([
  [{ accepts: (_, told) => !told.strict }, 'told has no "strict"'],
  [{ expectedLeader: (_, told) => told.first ?? 1 }, 'told has no "first"'],
  [{ costs: { time: { atMost: ({ N = 99 }) => N } } }, 'the size has no "N"'],
])('refuses claim %#, which reads what is not there', (fields, message) => {
  expect(() => run(fields)).toThrow(message);
});

it.each([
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
  expect(() => run({ costs: { time: { atMost: (size) => 2 * size } } })).toThrow(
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
])('refuses a channel that %s', (_, faults, message) => {
  expect(() => guardChannel({ name: 'c', faults }).faults([{ count: 0 }])).toThrow(message);
});

it('shows a channel decoded messages, and keeps it from changing them', () => {
  const waiting = [{ seen: { $set: [1] } }];
  const faults = ([message]) => (message.seen.add(2).size === 2 ? LOSS : []);
  expect(guardChannel({ name: 'c', faults }).faults(waiting)).toEqual(LOSS);
  expect(waiting).toEqual([{ seen: { $set: [1] } }]);
  const plain = guardChannel({ name: 'c', faults: ([message]) => (message.count++, []) }, { onNotPlain() {} });
  expect(() => plain.faults([{ count: 0 }])).toThrow('read only');
});

it('cuts a long message short', () => {
  expect(explainThrown(new Error('x'.repeat(1e6)), {})).toBe(`${'x'.repeat(1000)}…`);
});

it('takes elect for a slip of elects only where it could be one', () => {
  const base = { name: 'x', rings: 'any', knows: [], termination: 'implicit', start() {}, receive() {} };
  expect(() => asAlgorithm({ ...base, elect() {}, waves: 3 })).not.toThrow();
  expect(() => asAlgorithm({ ...base, elect: 'least' })).toThrow('did you mean "elects"');
});
