import { algorithms } from '@ringleader/catalog';
import { chooseApproach } from '@ringleader/checker';
import { instantiate } from '@ringleader/model';
import { createRandom, makeRing } from '@ringleader/ring';
import { Run } from '@ringleader/simulator';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { broken, correct, variant } from '../../../../test/support/broken.js';
import { ringsUpTo } from '../../../../test/support/fixtures.js';
import { mutant } from '../../../../test/support/mutant.js';
import { TabledRuns, tableFor } from '../src/fast/tabled-runs.js';
import { Instances } from '../src/instances.js';
import { askClaims } from '../src/rotations.js';

const oneWay = algorithms.filter(({ links, randomised, synchronous }) => !links && !randomised && !synchronous);

function* instancesOf(algorithm, rings, options = {}) {
  const assumed = { assume: { rings: 'any' }, maxMessages: 600, crashes: 0, ...options };
  const instances = new Instances(algorithm, undefined, chooseApproach({ algorithm, trusted: true }, assumed), assumed);
  for (const ring of rings) {
    const found = [];
    instances.forEach(ring, (instance) => found.push(instance));
    yield* found;
  }
}

/** How many runs passed, having required that the tables pass just those that the simulator does. */
function compare(algorithm, rings) {
  const tables = new TabledRuns(tableFor(algorithm));
  let passed = 0;
  for (const instance of instancesOf(
    algorithm,
    rings,
    algorithm.knows.includes('bounds') ? { bounds: { min: 1, max: 5 } } : {},
  )) {
    const { ok, messages } = new Run(instance, { inOrder: true }).finish();
    expect(tables.pass(instance), instance.setup.ring.ranks.join()).toBe(ok ? messages : undefined);
    passed += Number(ok);
  }
  return passed;
}

it.each([...oneWay, correct, ...Object.values(broken)])(
  'passes on tables just the runs of $name that are correct',
  (algorithm) => {
    compare(algorithm, ringsUpTo(4, 'any'));
  },
);

it('does so for algorithms with slips in them', () => {
  const rings = ringsUpTo(4, 'distinct');
  const passed = Array.from({ length: 150 }, (_, seed) =>
    compare(mutant(['chang-roberts', 'uk', 'periods'][seed % 3], seed), rings),
  );
  expect(new Set(passed).size).toBeGreaterThan(8);
});

it.each(['time', 'messages', 'memoryBits'])('holds %s to its bound exactly', (metric) => {
  const rings = ringsUpTo(4, 'asymmetric');
  const [ak] = oneWay.filter(({ name }) => name === 'ak');
  const passed = [9, 12, 12.5, 21, 30, 45].map((bound) =>
    compare({ ...ak, costs: { [metric]: { atMost: () => bound } } }, rings),
  );
  expect(new Set(passed).size).toBeGreaterThan(3);
});

it.each(['time', 'messages', 'memoryBits'])('passes a run whose %s is at its bound, and none above', (metric) => {
  const [ak] = oneWay.filter(({ name }) => name === 'ak');
  const ring = makeRing([1, 2, 2, 1, 3]);
  const cost = new Run(instantiate({ algorithm: ak, ring })).finish()[metric];
  for (const bound of [cost, cost - 1]) {
    const algorithm = { ...ak, costs: { [metric]: { atMost: () => bound } } };
    const tables = new TabledRuns(tableFor(algorithm));
    // The second time, every step is in the cells of the hot loop.
    const passes = [1, 2].map(() => tables.pass(instantiate({ algorithm, ring })) !== undefined);
    expect(passes).toEqual([bound === cost, bound === cost]);
  }
});

it('does not take an end for one that it has passed, if another leader is expected or a process is mistaken', () => {
  // The leader ends in one state on every ring of a size, and a process that has discarded a claim learns its own label.
  const proud = variant('proud', {
    claim: (state, message) =>
      void (state.proud = message.label !== state.label && (state.proud || message.label < state.label)),
    hear(state, message, io) {
      io.learn(state.proud ? state.label : message.label);
      if (message.label !== state.label) io.send(message);
      io.halt();
    },
  });
  const rings = ringsUpTo(5, 'distinct');
  for (const algorithm of [proud, { ...correct, expectedLeader: (labels) => labels.length - 1 }]) {
    const [passed, passedBackwards] = [rings, rings.toReversed()].map((order) => compare(algorithm, order));
    expect([passed > 3, passed < rings.length, passedBackwards]).toEqual([true, true, passed]);
  }
});

it('starts each process as it is told, where homonyms differ in being initiators', () => {
  const started = variant('started', {
    knows: ['initiator'],
    start: ({ label, initiator }, io) => (initiator && io.send({ kind: 'claim', label }), { label }),
  });
  expect(compare(started, ringsUpTo(3, 'any'))).toBeGreaterThan(3);
});

it('leaves a run to the simulator if a state is too long for a table', () => {
  const algorithm = { ...correct, start: (self, io) => ({ ...correct.start(self, io), padding: 'x'.repeat(3000) }) };
  expect(new TabledRuns(tableFor(algorithm)).pass(instantiate({ algorithm, ring: makeRing([1, 2]) }))).toBeUndefined();
});

it('makes from a template just the instance that instantiate does', () => {
  const initiated = {
    ...correct,
    knows: ['n', 'initiator'],
    params: { w: 1 },
    accepts: (labels, { initiators }) => labels[initiators[0]] <= labels[0],
  };
  for (const algorithm of [...algorithms, initiated]) {
    for (const instance of instancesOf(algorithm, ringsUpTo(4, 'any'))) {
      const plain = ({ problem, assumptions: { rings, knows }, ...rest }) => ({
        ...rest,
        rings,
        knows,
        ...problem,
        showLabel: problem.showLabel(rest.labels[0]),
      });
      expect(plain(instance)).toEqual(plain(instantiate(instance.setup)));
    }
  }
});

// A check relies on this, and gives a built-in algorithm one rotation of each ring.
it.each(algorithms)('finds that the claims of $name do not depend on the rotation', (algorithm) => {
  const labels = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 9 });
  fc.assert(
    fc.property(labels, fc.nat(), (drawn, seed) => {
      const distinct = algorithm.rings === 'distinct' || createRandom(seed)(2) === 0;
      const instance = instantiate({ algorithm, ring: makeRing(distinct ? [...new Set(drawn)] : drawn) });
      expect(askClaims(instance, instance.labels, instance.size.n).distinct).toHaveLength(1);
    }),
  );
});
