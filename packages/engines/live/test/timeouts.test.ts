import { NoVerdict } from '@ringleader/live';
import { uk } from '@ringleader/uk';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ending, handWritten, intercepted, nodesOf, simulated, summarise } from './support/rings.js';

// The clock is a fake one, so these tests are exact and do not depend on the machine.
beforeEach(
  () =>
    void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] }),
);
afterEach(() => void vi.useRealTimers());

const TIMEOUT = 30_000;
const LABELS = [3, 1, 3, 2, 5, 4];

/** Links whose frames each take `delay` ms, and wait at the far end until it is opened. */
function slowLinks(n, delay) {
  const wires = Array.from({ length: n }, () => {
    const ends = [{ early: [] }, { early: [] }];
    const arrive = (end, frame) => (end.receiver ? end.receiver.receive(frame) : end.early.push(frame));
    return ends.map((end, side) => ({
      open(events) {
        const send = (frame) => setTimeout(arrive, delay, ends[1 - side], frame);
        end.receiver = events.connected({ send, close() {} });
        for (const frame of end.early) end.receiver.receive(frame);
      },
      close() {},
    }));
  });
  return wires.map(([next], i) => ({ next, previous: wires.at(i - 1)[1] }));
}

/** Runs the nodes until no timer is left, which also shows that none leaks. */
async function finish(nodes, links, starts = []) {
  const began = performance.now();
  const results = [];
  nodes.forEach((node, i) => {
    const run = async () =>
      (results[i] = { value: await ending({ ...node, ...links[i] }), at: performance.now() - began });
    setTimeout(run, starts[i] ?? 0);
  });
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(vi.getTimerCount()).toBe(0);
  return { values: results.map(({ value }) => value), last: Math.max(...results.map(({ at }) => at)), results };
}

const nodes = (options) => nodesOf(uk, LABELS, { timeout: TIMEOUT, ...options });

/** Node `i` sends nothing more from the first frame that `isLast` picks out. */
function silence(links, i, isLast) {
  const death = { at: undefined };
  const began = performance.now();
  for (const side of ['next', 'previous']) {
    links[i][side] = intercepted(links[i][side], (frame, send) => {
      if (isLast(frame)) death.at ??= performance.now() - began;
      if (death.at === undefined) send(frame);
    });
  }
  return death;
}

test('a healthy election outlasts the timeout many times, even where one lap does', { tags: 'slow' }, async () => {
  const { values, last } = await finish(nodes(), slowLinks(6, 5500));
  expect(summarise(values)).toEqual(simulated(uk, LABELS));
  expect(last).toBeGreaterThan(5 * TIMEOUT);
});

test('nodes start in any order, and need not have the same timeout', async () => {
  const mixed = nodes().map((node, i) => ({ ...node, timeout: TIMEOUT * (1 + 100 * (i % 2)) }));
  const { values } = await finish(mixed, slowLinks(6, 1), [20_000, 0, 25_000, 5000, 15_000, 100]);
  expect(summarise(values)).toEqual(simulated(uk, LABELS));
});

test('whenever a node is lost, each other one has the right result or names the link, within the timeout', async () => {
  const kinds = new Set();
  for (let frames = 0; frames < 60; frames++) {
    const links = slowLinks(6, 1);
    let sent = 0;
    const death = silence(links, 2, () => sent++ === frames);
    const { results } = await finish(nodes(), links);
    for (const [i, { value, at }] of results.entries()) {
      if (i === 2) continue;
      kinds.add(value instanceof NoVerdict);
      if (value instanceof NoVerdict) expect(value.message).toMatch(/^the link from .*node [123].* failed/);
      else expect(value).toMatchObject({ leader: i === 1, leaderLabel: '1' });
      expect(at).toBeLessThanOrEqual((death.at ?? 0) + TIMEOUT);
    }
  }
  expect(kinds.size).toBe(2);
});

test('a neighbour that vanishes without its goodbye is waited for, and spoils no result', async () => {
  const links = slowLinks(6, 1);
  silence(links, 2, (frame) => frame.includes('goodbye'));
  const { values, results } = await finish(nodes(), links);
  expect(summarise(values)).toEqual(simulated(uk, LABELS));
  expect(results[3].at).toBeGreaterThan(0.9 * TIMEOUT);
  expect(results[5].at).toBeLessThan(1000);
});

test('a link that answers pings but carries no message fails', async () => {
  const links = slowLinks(6, 1);
  links[2].next = intercepted(links[2].next, (frame, send) => frame.includes('"data"') || send(frame));
  const { values, results } = await finish(nodes(), links);
  const reason = 'the link from node 2 (label 3) to node 3 (label 2) failed: no message got through in time';
  for (const value of values) expect(value).toEqual(new NoVerdict(reason));
  expect(Math.max(...results.map(({ at }) => at))).toBeLessThanOrEqual(TIMEOUT);
});

test('an abort gives its reason at that node, and ends the others at once', async () => {
  const stop = new AbortController();
  setTimeout(() => stop.abort('enough'), 500);
  const { values, last } = await finish(nodes().with(4, { ...nodes()[4], signal: stop.signal }), slowLinks(6, 100));
  expect(values).toEqual(
    Array(6).fill(new NoVerdict('node 4 (label 5) was stopped, so its links failed')).with(4, 'enough'),
  );
  expect(last).toBeLessThan(2000);
});

test('the others are told the reason of an abort if it is a NoVerdict', async () => {
  const [stop, reason] = [new AbortController(), new NoVerdict('out of memory')];
  setTimeout(() => stop.abort(reason), 500);
  const { values } = await finish(nodes().with(4, { ...nodes()[4], signal: stop.signal }), slowLinks(6, 100));
  expect(values).toEqual(Array(6).fill(reason));
});

test('a signal that is already aborted starts nothing', async () => {
  const { values, last } = await finish(nodesOf(uk, [1], { signal: AbortSignal.abort('no') }), slowLinks(1, 1));
  expect([values, last]).toEqual([['no'], 0]);
});

test.each([
  ['its queue is over the limit of 10,000 bytes', 'x', { maxQueueBytes: 10_000 }],
  ['a message is over the limit of 16,777,216 bytes', 'é'.repeat(2 ** 23), {}],
])('%s ends the node', async (reason, message, options) => {
  const doubling = handWritten({
    start: (_self, io) => io.send(message),
    receive: (_state, _message, io) => (io.send(message), io.send(message)),
  });
  const { values } = await finish(nodesOf(doubling, [1, 2], { timeout: TIMEOUT, ...options }), slowLinks(2, 1));
  for (const value of values) expect(value.message).toContain(reason);
});
