import { builtIn } from '@ringleader/catalog';
import { Explorer } from '@ringleader/explorer';
import { generateRing, makeRing } from '@ringleader/ring';
import { Execution, instantiate, simulate } from '@ringleader/simulator';
import { expect, it } from 'vitest';
import { broken, correct, variant } from '../../../../test/support/broken.js';
import { ringsUpTo } from '../../../../test/support/fixtures.js';

function search(setup, reduction, maxStates = 1e6) {
  const explorer = new Explorer(instantiate(setup), { maxStates, reduction, interleavings: true });
  return { ...explorer.findViolation(), states: explorer.states };
}
const passes = ({ witness, cutShort }) => (witness ? false : cutShort === undefined || 'undecided');
const brokenElections = Object.values(broken).filter((algorithm) => algorithm !== broken.bound);
const subjects = [correct, ...brokenElections, ...['uk', 'ak', 'bk', 'sk', 'periods', 'views'].map(builtIn.algorithm)];

it.each(subjects)('agrees with one run of $name on every ring up to n = 5, in its class or not', (algorithm) => {
  for (const ring of ringsUpTo(5, 'any')) {
    const setup = { algorithm: { ...algorithm, costs: undefined }, ring };
    const { ok, violations } = simulate({ ...setup, maxMessages: 5000 });
    // Outside their class some algorithms grow for ever, and then neither method has a verdict.
    const expected = ok || (violations.length > 0 ? false : 'undecided');
    const maxStates = expected === 'undecided' ? 2000 : 1e6;
    expect(
      [passes(search(setup, true, maxStates)), passes(search(setup, false, maxStates))],
      ring.ranks.join(),
    ).toEqual([expected, expected]);
  }
});

/** Every configuration with its depth, by breadth-first search over the simulator itself. */
function bruteForce(setup) {
  const depths = new Map([[new Execution(setup).fingerprint(), 0]]);
  let shallowestViolation = Infinity;
  const replay = (moves) => {
    const execution = new Execution(setup);
    for (const move of moves) execution.make(move);
    return execution;
  };
  for (const queue = [[]]; queue.length > 0;) {
    const moves = queue.shift();
    if (replay(moves).result().violations.length > 0) shallowestViolation = Math.min(shallowestViolation, moves.length);
    for (const move of replay(moves).moves()) {
      const print = replay([...moves, move]).fingerprint();
      if (!depths.has(print)) queue.push([...moves, move]);
      depths.set(print, moves.length + 1);
    }
  }
  return { states: depths.size, shallowestViolation };
}

it.each([
  ['uk', [1, 1, 2]],
  ['bk', [2, 1, 3]],
  ['franklin', [2, 1, 3]],
])('visits exactly the configurations of %s on %j', (name, labels) => {
  const setup = { algorithm: builtIn.algorithm(name), ring: makeRing(labels) };
  expect(search(setup, false).states).toBe(bruteForce(setup).states);
  expect(search(setup, true).states).toBeLessThan(search(setup, false).states);
});

it.each(['several-leaders', 'crash', 'resigned', 'early-halt'])(
  'returns a shortest way to %s, reduced or not',
  (property) => {
    const setup = { algorithm: broken[property], ring: makeRing([1, 3, 2]) };
    for (const reduce of [false, true])
      expect(search(setup, reduce).witness.moves).toHaveLength(bruteForce(setup).shallowestViolation);
  },
);

it('returns a shortest lasso', () => {
  const { witness } = search({ algorithm: broken.endless, ring: makeRing([1, 2]) }, true);
  // Two starts, a lap of the greater claim and the discard of the lesser, then a lap of the announcement.
  expect([witness.cycleStart, witness.moves.length, witness.shortest]).toEqual([5, 7, true]);
});

it('keeps a fault that only one order of two inputs shows', () => {
  const franklin = builtIn.algorithm('franklin');
  const racy = (misbehave) => ({
    ...franklin,
    start: (self, io) => ({ inner: franklin.start(self, io), ports: '' }),
    receive(state, message, io, port) {
      state.ports = (state.ports + port).slice(0, 3);
      if (state.ports === '110') misbehave(io, message, port);
      else franklin.receive(state.inner, message, io, port);
    },
    stateBits: undefined,
  });
  for (const misbehave of [(io) => io.elect(), (io) => io.halt(), () => undefined]) {
    const setup = { algorithm: racy(misbehave), ring: makeRing([1, 3, 2]) };
    expect([passes(search(setup, true)), passes(search(setup, false))]).toEqual([false, false]);
  }
});

it('is right with more local states than two bytes can number', () => {
  const laps = 70_000;
  const claim = (state, message, io) =>
    (message.laps ?? 0) < laps && (io.send({ ...message, laps: (message.laps ?? 0) + 1 }), true);
  expect(search({ algorithm: variant('patient', { claim }), ring: makeRing([1]) }, false)).toMatchObject({
    cutShort: undefined,
    states: laps + 4,
    witness: undefined,
  });
});

it('gives up early on a large ring, even among the successors of one configuration', () => {
  const n = 5000;
  const { cutShort, states } = search({ algorithm: correct, ring: generateRing('ascending', { n }) }, false);
  expect(cutShort).toContain('would fill the memory');
  expect(states).toBeLessThan(n);
});

it('stops at its limit on memory, and names the option', () => {
  const instance = instantiate({ algorithm: builtIn.algorithm('itai-rodeh'), ring: makeRing([1, 1, 1, 1, 1]) });
  expect(new Explorer(instance, { maxSearchMemory: 1 }).findViolation().cutShort).toContain('maxSearchMemory');
  expect(new Explorer(instance, { maxSearchMemory: 4 }).findViolation()).toEqual({});
});
