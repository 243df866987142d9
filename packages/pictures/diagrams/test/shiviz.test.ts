import { SHIVIZ_PATTERN, shivizFile, shivizLog } from '@ringleader/diagrams';
import { generateRing } from '@ringleader/ring';
import { expect, test } from 'vitest';
import { runOf } from './support.js';

function parse(text) {
  const matches = [...text.matchAll(/(?<host>\S*) (?<clock>{.*})\n(?<event>.*)/g)];
  expect(`${matches.map(([whole]) => whole).join('\n')}\n`).toBe(text);
  return matches.map(({ groups }) => ({ ...groups, clock: JSON.parse(groups.clock) }));
}

test('the pattern offered is the one that is tested', () => {
  expect(SHIVIZ_PATTERN).toBe('(?<host>\\S*) (?<clock>{.*})\\n(?<event>.*)');
});

test.each([
  ['uk', 'fifo'],
  ['franklin', 'fifo'],
  ['ak', 'duplicating'],
  ['bk', 'lossy'],
])('the clocks of %s over %s links count exactly the steps that happened before', (algorithm, channel) => {
  const run = runOf(algorithm, [3, 1, 4, 2], { channel, scheduler: 'random' });
  const events = parse(shivizLog(run).text);
  const steps = [...run.steps];
  expect(events).toHaveLength(steps.length);
  const pasts = [];
  steps.forEach(({ move, received, unread }, index) => {
    const previous = steps.slice(0, index).findLastIndex((step) => step.move.process === move.process);
    const reads = move.kind === 'deliver' && !unread;
    const sender = reads ? steps.findIndex(({ sent }) => sent.some(({ id }) => id === received.id)) : -1;
    pasts.push(new Set([index, ...(pasts[previous] ?? []), ...(pasts[sender] ?? [])]));
    const counts = {};
    for (const earlier of pasts[index]) counts[events[earlier].host] = (counts[events[earlier].host] ?? 0) + 1;
    expect(events[index].clock).toEqual(counts);
  });
});

test('a label cannot forge a host, a clock or an event', () => {
  const run = runOf('uk', ['a b', 'x\nevil {"evil":1}\nsends', '"', 'a b']);
  const events = parse(shivizLog(run).text);
  expect(events).toHaveLength(run.result.steps);
  expect(new Set(events.map(({ host }) => host))).toEqual(new Set(['p0', 'p1', 'p2', 'p3']));
});

test('a violation is named at the steps to blame', () => {
  const events = parse(shivizLog(runOf('uk', [1, 2, 1, 2])).text);
  const blamed = events.filter(({ event }) => event.includes('VIOLATED several-leaders'));
  expect(blamed.map(({ host }) => host).sort()).toEqual(['p0:1', 'p2:1']);
});

test('a log too large for ShiViz stops early, and says so', () => {
  const { text, omitted } = shivizLog(runOf('uk', generateRing('unique', { n: 200, k: 3 })));
  expect(omitted).toMatch(/Left out: the other [\d,]+/);
  expect(text.endsWith(`${omitted}\n`)).toBe(true);
  expect(text.length).toBeLessThan(520 * 2 ** 10);
});

test('a log that stops before the steps to blame still names the violation', () => {
  const labels = Array.from({ length: 120 }, (_, process) => process % 60);
  const { text, omitted } = shivizLog(runOf('uk', labels));
  expect(omitted).toContain('Left out');
  expect(parse(text).at(-1).event).toContain('VIOLATED several-leaders');
});

test('a file gives the same events whether it is uploaded or pasted', () => {
  const { text } = shivizLog(runOf('uk', [3, 1, 3, 2]));
  const file = shivizFile(text);
  const [pattern, delimiter, ...log] = file.split('\n');
  const eventsOf = (input) => [...input.matchAll(new RegExp(pattern, 'gm'))].map(([whole]) => whole);
  expect([delimiter, log.join('\n')]).toEqual(['', text]);
  expect(eventsOf(file)).toHaveLength(parse(text).length);
  expect(eventsOf(file)).toEqual(eventsOf(text));
});
