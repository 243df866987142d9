import { algorithms, findByName } from '@ringleader/catalog';
import { ElectionFailed, NoVerdict } from '@ringleader/live';
import { expect, test, vi } from 'vitest';
import initiated from '../../../../examples/algorithms/initiators.js';
import { endings, handWritten, nodesOf, simulated, summarise } from './support/rings.js';

const named = (name) => findByName(algorithms, name);

async function expectCause(nodes, cause) {
  const errors = await endings(nodes);
  for (const error of errors) {
    expect(error).toBeInstanceOf(ElectionFailed);
    expect(error.findings.cause).toMatch(cause);
    expect(error.message).toMatch(cause);
  }
  return errors;
}

// On each of these the algorithm ends with nothing for the judge to object to.
test.each([
  ['views', [1, 1], { n: 4 }, /n = 4 is false of this ring, where n = 2/],
  ['itai-rodeh', [1], { n: 1, k: 1, bounds: { min: 2, max: 3 } }, /bounds 2,3 are false/],
  ['sk', [1, 2, 2, 2], { k: 2 }, /k must be at least 3/],
  ['chang-roberts', [1, 1, 2], {}, /is for .*distinct/],
  ['chang-roberts', [1, 2], { n: 4 }, /n = 4 is false/],
  ['periods', [1, 2, 3], { n: 2 }, /n = 2 is false/],
  ['bounded-views', [1, 1], { bounds: { min: 3, max: 6 } }, /bounds 3,6 are false/],
])('%s on %j, told %j, is confirmed nowhere, even if forced', async (name, labels, told, cause) => {
  const onProvisional = vi.fn();
  const errors = await expectCause(nodesOf(named(name), labels, { ...told, onProvisional }), cause);
  expect(errors.map(({ traffic }) => traffic.messages)).toEqual(labels.map(() => 0));
  expect(onProvisional).not.toHaveBeenCalled();
  const forced = await expectCause(nodesOf(named(name), labels, { ...told, force: true }), cause);
  expect(forced[0].findings.violations).toEqual([]);
});

test.each([0, 1, 2])('what node %i alone was told fails them all', async (odd) => {
  const nodes = nodesOf(named('uk'), [1, 2, 3]);
  nodes[odd].n = 4;
  const errors = await expectCause(nodes, /n = 4 is false/);
  expect(errors[(odd + 1) % 3].findings.cause).toContain(`at node ${odd} `);
});

test('`accepts` is asked, and one rotation that it accepts is enough', async () => {
  const accepts = (labels) => labels.every((label, i) => i === 0 || labels[i - 1] < label);
  const ascending = { ...named('chang-roberts'), accepts };
  expect(summarise(await endings(nodesOf(ascending, [2, 3, 1]))).leaders).toHaveLength(1);
  await expectCause(nodesOf(ascending, [3, 2, 1]), /outside the rings that chang-roberts accepts/);
});

test('an algorithm that false terms would keep going for ever is not started', async () => {
  const endless = handWritten({ knows: ['n'], start: (_, io) => io.send(0), receive: (_, lap, io) => io.send(lap) });
  await expectCause(nodesOf(endless, [1, 2, 3], { n: 1e6 }), /n = 1000000 is false/);
  const reason = 'the ring spent its budget of 99 messages with no result; n = 4 is false of this ring, where n = 3';
  expect(await endings(nodesOf(endless, [1, 2, 3], { n: 4, maxMessages: 99, force: true }))).toEqual(
    Array(3).fill(new NoVerdict(reason)),
  );
});

const initiatedBy = (initiators, algorithm, labels, options) =>
  nodesOf(algorithm, labels, options).map((node, i) => ({ ...node, initiator: initiators.includes(i) }));

test.each([[[0]], [[0, 2]], [[2, 3]], [[0, 1, 2, 3]]])(
  'the initiators %j elect as in the simulator',
  async (initiators) => {
    const outcomes = await endings(initiatedBy(initiators, initiated, [3, 1, 4, 2]));
    expect(summarise(outcomes)).toEqual(simulated(initiated, [3, 1, 4, 2], { initiators }));
  },
);

test('a ring with no initiator fails and says so, even if forced', async () => {
  await expectCause(initiatedBy([], initiated, [1, 2]), /no node is an initiator/);
  for (const error of await endings(initiatedBy([], initiated, [1, 2], { force: true }))) {
    expect(error.message).toMatch(/no progress.*no node is an initiator/);
  }
});

test('`accepts` sees the initiators, which turn with the ring', async () => {
  const accepts = (labels, { initiators }) => initiators.join() === '0' && labels[0] === Math.max(...labels);
  expect(summarise(await endings(initiatedBy([1], { ...initiated, accepts }, [2, 3, 1]))).leaders).toEqual([1]);
  await expectCause(initiatedBy([0], { ...initiated, accepts }, [2, 3, 1]), /outside the rings/);
});

test('"impossible" is right only if the pairs of label and initiator are symmetric', async () => {
  const start = (_, io) => (io.impossible(), io.halt(), {});
  const quitter = handWritten({ knows: ['n', 'initiator'], start, receive: vi.fn() });
  expect(summarise(await endings(initiatedBy([0, 2], quitter, [1, 1, 1, 1]))).impossible).toBe(true);
  const [failure] = await endings(initiatedBy([0, 1], quitter, [1, 1, 1, 1]));
  expect(failure.findings.violations[0].property).toBe('wrong-verdict');
});

test('parameters reach the nodes, and neighbours compare their values', async () => {
  const start = vi.fn(named('chang-roberts').start);
  const algorithm = { ...named('chang-roberts'), start, params: { a: 1, b: 2 }, leastParams: { a: 1 } };
  const ring = (...given) =>
    nodesOf(algorithm, [1, 2]).map((node, i) => ({ ...node, params: given[i], timeout: 2000 }));
  expect(summarise(await endings(ring({ a: 5 }, { a: 5, b: 2 }))).leaders).toEqual([1]);
  expect(start.mock.calls.map(([self]) => self.params)).toEqual(Array(2).fill({ a: 5, b: 2 }));
  const [{ message }] = await endings(ring({ b: 3 }, undefined));
  expect(message).toMatch(/disagree on the parameter b \([23] and [23]\)$/);
  expect((await endings(ring({ c: 3 }, { a: 0 }))).map(({ message }) => message)).toEqual([
    'chang-roberts has no parameter "c"; it has a, b',
    'the parameter a takes a whole number, at least 1',
  ]);
});
