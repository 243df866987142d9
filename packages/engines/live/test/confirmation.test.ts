import { algorithms } from '@ringleader/catalog';
import { LABEL_BASE } from '@ringleader/model';
import { ElectionFailed, NoVerdict } from '@ringleader/live';
import { labelsOf, makeRing } from '@ringleader/ring';
import { instantiate, simulate } from '@ringleader/simulator';
import { uk } from '@ringleader/uk';
import { views } from '@ringleader/views';
import { expect, onTestFinished, test, vi } from 'vitest';
import mirror from '../../../../test/cases/mirror-impossible.mjs';
import quietWinner from '../../../../test/cases/quiet-winner.js';
import { ringsUpTo } from '../../../../test/support/fixtures.js';
import { endings, handWritten, intercepted, nodesOf, portLinks, simulated, summarise } from './support/rings.js';

const propertiesOf = ({ violations }) => violations.map(({ property }) => property);

async function expectViolation(nodes, property, links) {
  const errors = await endings(nodes, links);
  for (const error of errors) {
    expect(error).toBeInstanceOf(ElectionFailed);
    expect(propertiesOf(error.findings)[0]).toBe(property);
  }
  return errors;
}

test('with k = 2, U_k elects two leaders on 1,1,1,1,2, and no node reports either', async () => {
  const [first, second] = await expectViolation(nodesOf(uk, [1, 1, 1, 1, 2], { k: 2, force: true }), 'several-leaders');
  expect(first.findings.leaders).toEqual([0, 3]);
  expect(second.findings.leaders).toEqual([2, 4]);
  expect(first.findings.violations[1].detail).toContain('receives {"label":2,"count":0}');
  expect(first.message).toContain('k must be at least 4');
});

test('with k = 2, U_k falls silent on 1,1,2,2, and no node waits for the timeout', async () => {
  for (const error of await endings(nodesOf(uk, [1, 1, 2, 2], { k: 2, force: true, timeout: 3_600_000 }))) {
    expect(error).toBeInstanceOf(NoVerdict);
    expect(error.message).toMatch(/^no progress: the ring fell silent with no leader; .* no unique label/);
  }
});

test.each(algorithms.filter(({ knows }) => knows.includes('k')))(
  '$name, told a k that may be false, gives a result exactly when that is true and the simulator passes the run',
  async (algorithm) => {
    for (const ring of ringsUpTo(4, 'any')) {
      const expected = simulate({ algorithm, ring, k: 1, maxMessages: 500 });
      const { claimsApply } = instantiate({ algorithm, ring, k: 1 });
      for (const ending of await endings(nodesOf(algorithm, labelsOf(ring), { k: 1, maxMessages: 500, force: true }))) {
        expect(ending instanceof Error).toBe(!expected.ok || !claimsApply);
        if (ending instanceof ElectionFailed) expect(propertiesOf(ending.findings)).toEqual(propertiesOf(expected));
      }
    }
  },
);

const letterOf = (label) => 'abc'[label - LABEL_BASE];

test.each(['explicit', 'implicit'])('a homonym elected hundreds of laps later is caught (%s)', async (termination) => {
  // Both leaders are `a`, so every process has the right label all along. The first announces itself at once.
  const late = handWritten({
    termination,
    links: 'two-way',
    start: ({ label }, io) => (io.send({ label }), { label }),
    receive(state, message, io, port) {
      if (message.label !== undefined) {
        const pair = letterOf(message.label) + letterOf(state.label);
        if (pair === 'ba') io.elect();
        if (pair === 'ac') io.send({ rally: 600 });
        if (pair === 'ab' || pair === 'ac') io.learn(message.label);
        if (pair === 'ca') io.learn(state.label);
      } else if (message.rally > 0) io.send({ rally: message.rally - 1 }, port);
      else io.elect();
    },
  });
  const [error] = await expectViolation(nodesOf(late, ['b', 'a', 'c', 'a']), 'several-leaders');
  expect(error.findings.leaders).toEqual([1, 3]);
});

test('a lap whose counts balance by chance is not taken for silence', async () => {
  // The first lap counts `wake` as sent and `decoy` as received, and misses `rise`. Until that comes, all agree on `a`.
  const usurper = handWritten({
    termination: 'implicit',
    links: 'two-way',
    start({ label }, io) {
      if (letterOf(label) === 'a') io.elect();
      else io.learn(LABEL_BASE);
      if (letterOf(label) === 'b') io.send('wake', 1);
    },
    receive(_state, message, io) {
      if (message === 'wake') for (const next of ['decoy', 'rise']) io.send(next, 1);
      if (message === 'decoy') held.tally();
      if (message === 'rise') io.elect();
    },
  });
  // Rising nonces make `a` the coordinator.
  let nonces = 0;
  const spy = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(nonces++));
  onTestFinished(() => spy.mockRestore());
  const held = {};
  const holdFirst = (word) => (frame, send) => {
    if (frame.includes(word) && !held[word]) held[word] = () => send(frame);
    else send(frame);
  };
  const [a, b, c] = portLinks(3);
  let laps = 0;
  a.previous = intercepted(a.previous, holdFirst('rise'));
  b.previous = intercepted(b.previous, holdFirst('wake'));
  b.next = intercepted(b.next, (frame, send) => {
    holdFirst('tally')(frame, send);
    if (frame.includes('tally')) ({ 1: held.wake, 5: held.rise })[++laps]?.();
  });
  await expectViolation(nodesOf(usurper, ['a', 'b', 'c']), 'several-leaders', [a, b, c]);
});

const leastElected =
  (otherwise) =>
  ({ label }, io) => {
    if (label === LABEL_BASE) io.elect();
    else otherwise(io, LABEL_BASE, label);
  };

test.each([
  ['disagreement', 'implicit', leastElected((io, _least, own) => io.learn(own))],
  ['not-halted', 'explicit', leastElected((io, least) => io.learn(least))],
  ['early-halt', 'explicit', leastElected((io, least) => (io.learn(least), io.halt()))],
  ['wrong-verdict', 'explicit', (_self, io) => (io.impossible(), io.halt())],
  ['crash', 'explicit', (_self, io) => io.send('backwards', 1)],
  ['crash', 'explicit', () => expect.fail('a long reason\n'.repeat(200))],
  ['disagreement', 'implicit', leastElected((io) => io.learn(undefined))],
])('%s is found as in the simulator', async (property, termination, start) => {
  const algorithm = handWritten({ termination, start, receive() {} });
  const [error] = await expectViolation(nodesOf(algorithm, [1, 2, 3]), property);
  expect(propertiesOf(error.findings)).toEqual(propertiesOf(simulate({ algorithm, ring: makeRing([1, 2, 3]) })));
});

test('a false n is named', async () => {
  const [error] = await expectViolation(nodesOf(views, [1, 2, 3], { n: 6, force: true }), 'wrong-verdict');
  expect(error.findings.cause).toBe('n = 6 is false of this ring, where n = 3');
});

test('a ring that never falls silent meets the budget', async () => {
  const endless = handWritten({ start: (_, io) => io.send(0), receive: (_, message, io) => io.send(message) });
  for (const error of await endings(nodesOf(endless, [1, 2, 3], { maxMessages: 1000 }))) {
    expect(error).toEqual(new NoVerdict('the ring spent its budget of 1,000 messages with no result'));
  }
});

test('the laps are counted apart, and exactly', async () => {
  const seen = { message: 0, lap: 0 };
  const links = portLinks(4).map(({ next, previous }) => ({
    previous,
    next: intercepted(next, (frame, send) => {
      const kind = JSON.parse(frame).payload?.kind;
      if (kind && kind !== 'goodbye') seen[kind === 'message' ? kind : 'lap']++;
      send(frame);
    }),
  }));
  const outcomes = await endings(nodesOf(uk, [3, 1, 3, 2]), links);
  expect(summarise(outcomes)).toEqual({ ...simulated(uk, [3, 1, 3, 2]), messages: seen.message });
  expect(outcomes.reduce((sum, { controlMessages }) => sum + controlMessages, 0)).toBe(seen.lap);
});

test('a live ring is held to elects, and not to what is waived', async () => {
  await expectViolation(nodesOf(quietWinner, [1, 3, 2]), 'disagreement');
  const lenient = { ...quietWinner, waives: ['disagreement'] };
  const outcome = summarise(await endings(nodesOf({ ...lenient, elects: 'greatest' }, [1, 3, 2])));
  expect(outcome).toMatchObject({ leaders: [1], leaderLabel: '3' });
  await expectViolation(nodesOf({ ...lenient, elects: 'least' }, [1, 3, 2]), 'invariant');
});

test.each([
  [[1, 3], true],
  [[1], false],
])('with the ports of %j reversed on 1,1,2,2, that "impossible" is confirmed is %s', async (flipped, impossible) => {
  const nodes = nodesOf(mirror, [1, 1, 2, 2]).map((node, process) => ({ ...node, flipped: flipped.includes(process) }));
  expect(summarise(await endings(nodes)).impossible).toBe(impossible);
});
