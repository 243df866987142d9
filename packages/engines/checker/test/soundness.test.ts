import { builtIn } from '@ringleader/catalog';
import { check, describePass, refute } from '@ringleader/checker';
import { guardAlgorithm } from '@ringleader/guard';
import { generateRing, makeRing } from '@ringleader/ring';
import { simulate } from '@ringleader/simulator';
import { expect, it } from 'vitest';
import { correct, variant } from '../../../../test/support/broken.js';

it.each(['two-way', 'unoriented'])('reads the ports of a round in one order at every process: %s', (links) => {
  const bothWays = (io) => [0, 1].forEach((port) => io.send('hello', port));
  const algorithm = variant('listening', {
    links,
    synchronous: true,
    start: (self, io) => (bothWays(io), { heard: 0 }),
    receive: (state, message, io) => void (++state.heard === 2 && bothWays(io)),
  });
  const ports = [[], [], [], []];
  simulate(
    { algorithm, ring: makeRing([1, 1, 1, 1]) },
    ({ move }) => 'port' in move && ports[move.process].push(move.port),
  );
  expect(ports).toEqual(Array(4).fill([0, 1, 0, 1]));
});

it.each([
  ['seldom', () => Math.random() < 1e-9],
  ['nearly always', () => Math.random() > 1 - 1e-9],
])('refuses an algorithm that Math.random %s leads astray', (_, claim) => {
  const { random } = Math;
  expect(() => check(variant('lucky', { claim }), { upTo: 2 })).toThrow('when Math.random gives other values');
  expect(Math.random).toBe(random);
});

it('adapts to a change to a sent list that only some schedules make', () => {
  const algorithm = variant('careless', {
    links: 'two-way',
    start({ label }, io) {
      const state = { label, notes: [], pinged: false };
      io.send({ kind: 'ping', notes: state.notes }, 1);
      io.send({ kind: 'claim', label });
      return state;
    },
    claim: (state, message) => message.kind === 'ping' && (expect(message.notes).toEqual([]), (state.pinged = true)),
    win: (state) => state.pinged || state.notes.push('unpinged'),
  });
  expect(simulate({ algorithm: guardAlgorithm(algorithm), ring: makeRing([1]) }).ok).toBe(true);
  expect(check(algorithm, { upTo: 1 }).verdict).toBe('holds');
});

it('shows an invariant the messages that are left for a halted process', () => {
  const invariants = [
    { name: 'no litter', holds: ({ processes }) => processes.every((p) => !p.halted || p.inboxes[1].length === 0) },
  ];
  const littering = variant('littering', {
    invariants,
    hear: (state, message, io) => (io.learn(message.label), io.send(message), io.halt()),
  });
  expect(check({ ...correct, invariants }, { upTo: 3 }).ok).toBe(true);
  expect(check(littering, { upTo: 3 }).counterexample.violations).toMatchObject([{ property: 'invariant' }]);
  const anything = [{ name: 'anything', holds: () => true }];
  expect(check({ ...littering, invariants: anything }, { upTo: 3 }).ok).toBe(true);
});

it('gives up soon on a list that grows at every hop', () => {
  const growing = variant('growing', {
    start: (self, io) => (io.send([]), {}),
    receive: (state, message, io) => io.send(message.concat(0)),
  });
  const { verdict, messages } = check({ algorithm: growing, trusted: true }, { upTo: 3 });
  expect([verdict, messages]).toEqual(['undecided', 10_051]);
});

it('finds a long cycle within that budget', () => {
  const counting = variant('counting', {
    start: (self, io) => (io.send(0), {}),
    receive: (state, count, io) => io.send((count + 1) % 101),
  });
  expect(simulate({ algorithm: counting, ring: makeRing([1]) }).ending).toBe('endless');
});

it('counts steps where timers spend the budget', () => {
  const ticking = variant('ticking', {
    synchronous: true,
    start: (self, io) => (io.setTimer(1), { ticks: 0 }),
    timeout: (state, io) => (state.ticks++, io.setTimer(1)),
  });
  expect(check(ticking, { upTo: 1 }).undecided.reason).toMatch(/after [\d,]+ steps/);
});

it('claims no more of a pass than was tested', () => {
  const said = (name, channel, options) => {
    const subject = { algorithm: builtIn.algorithm(name), channel: builtIn.channel(channel), trusted: true };
    return describePass(check(subject, options), options).join(' ');
  };
  expect(said('chang-roberts', 'reordering', { upTo: 2 })).toContain('hold where no fault strikes');
  expect(said('uk', 'fifo', { upTo: 3, assume: { rings: 'asymmetric' } })).toContain(
    'only on the rings of its own class',
  );
  expect(said('ak', 'fifo', { upTo: 1, assume: { rings: 'any' } })).not.toContain('impossible');
});

it('refuses an option that the construction would ignore', () => {
  expect(() => refute(correct, { labels: 2 })).toThrow('`{ labels }` goes with `{ claim: "labels" }`');
  expect(() => refute(correct, { bounds: { min: 2, max: 4 } })).toThrow('goes with `{ claim: "bounds" }`');
  expect(() => refute(correct, { claim: 'bounds', n: 4 })).toThrow('not from `{ n }`');
});

it('refuses one ring that would take hours, and reports progress on one that takes a while', () => {
  const subject = { algorithm: builtIn.algorithm('bk'), trusted: true };
  const ring = generateRing('distinct', { n: 1000 });
  expect(() => check(subject, { ring })).toThrow('That is with k = n + 1');
  expect(() => check(subject, { upTo: 6, k: 100_000 })).toThrow('bk on 6 processes takes about');
  const views = { algorithm: builtIn.algorithm('bounded-views'), trusted: true };
  expect(() => check(views, { ring })).toThrow('That is for all bounds');
  const coins = { algorithm: builtIn.algorithm('itai-rodeh'), trusted: true };
  expect(() => check(coins, { ring: generateRing('ascending', { n: 100_000 }) })).toThrow('in too many ways');
  const reports = [];
  expect(check(subject, { ring, k: 1 }, { onStates: (states) => reports.push(states) }).ok).toBe(true);
  expect(reports.length).toBeGreaterThan(1);
});
