import { builtIn } from '@ringleader/catalog';
import { drawRing, takeSnapshot } from '@ringleader/diagrams';
import { showMessage } from '@ringleader/model';
import { generateRing, makeRing } from '@ringleader/ring';
import { Execution, resolveScenario } from '@ringleader/simulator';
import { expect, test } from 'vitest';
import { runOf, withClass, wordsOf } from './support.js';

test.each([
  ['uk', 'fifo'],
  ['franklin', 'duplicating'],
  ['weak', 'reordering'],
  ['ak', 'lossy'],
])('at every step of %s over %s links, the picture holds what the simulator holds', (algorithm, channel) => {
  const ring = makeRing([3, 1, 4, 2]);
  const execution = new Execution(resolveScenario({ algorithm, channel, scheduler: 'random', ring }, builtIn));
  const steps = [];
  for (let step; steps.length < 150 && (step = execution.next());) {
    steps.push(step);
    const { seats, queues } = takeSnapshot({ ring, steps });
    execution.configuration().processes.forEach(({ leader, halted, inboxes }, process) => {
      expect(seats[process].standing.role === 'elect').toBe(leader);
      expect(seats[process].standing.stopped === 'halt').toBe(halted);
      inboxes.forEach((inbox, port) => {
        const queue = queues.find((each) => each.to === process && each.port === port);
        expect(queue?.length ?? 0).toBe(inbox.length);
        expect(queue?.tokens[0].full).toBe(inbox.length > 0 ? showMessage(inbox[0], ring) : undefined);
      });
    });
  }
  expect(steps.length).toBeGreaterThan(10);
});

test('after t units of time, only the t processes that follow X have heard of it', () => {
  const run = runOf('uk', generateRing('lower-bound', { n: 3, k: 4 }));
  const steps = [...run.steps];
  for (const t of [0, 1, 5]) {
    const { seats } = takeSnapshot(run, { origin: 12, upTo: steps.findIndex(({ time }) => time > t) });
    const informed = seats.filter((seat) => seat.informed).map(({ process }) => process);
    expect(informed).toEqual([...Array(t).keys(), 12]);
  }
});

test('the violation is marked at the end, and not before', () => {
  const run = runOf('uk', [1, 2, 1, 2]);
  expect(withClass(drawRing(run), 'violation')).toHaveLength(2);
  expect(withClass(drawRing(run, { upTo: 4 }), 'violation')).toEqual([]);
  expect(withClass(drawRing(run, { upTo: 4 }), 'token')).toHaveLength(4);
});

test('a ring too large to draw is cut to the stretch round its leader', () => {
  const svg = drawRing(runOf('chang-roberts', generateRing('distinct', { n: 1000 })));
  expect(withClass(svg, 'elect')).toHaveLength(1);
  expect(wordsOf(svg)).toContain(`Left out: ${1000 - withClass(svg, 'process').length} processes`);
});

test('a step past the end is refused', () => {
  expect(() => drawRing(runOf('uk', [1, 2]), { upTo: 99 })).toThrow(/there is no step 99/);
});

test('a crowded ring grows to hold its labels whole, and says which way messages go', () => {
  const labels = Array.from({ length: 40 }, (_, i) => String(10_100 + i));
  const svg = drawRing(runOf('uk', labels), { upTo: 0 });
  const written = withClass(svg, 'process').map(({ children }) => children.find(({ name }) => name === 'text'));
  expect(written.map(({ text }) => text)).toEqual(labels);
  expect(Number(written[0].attributes['font-size'])).toBeGreaterThanOrEqual(11);
  expect(wordsOf(drawRing(runOf('uk', generateRing('distinct', { n: 60 })), { upTo: 0 }))).toContain('go clockwise');
});

test.each([2, 3, 5, 6, 7])('queues of long messages are drawn clear of the clock or counted, on a ring of %i', (n) => {
  const ring = generateRing('distinct', { n });
  const message = { kind: 'announcement', round: 12 };
  const steps = ring.ranks.map((_, process) => ({
    move: { kind: 'start', process },
    time: 0,
    declared: [],
    sent: Array(3).fill({ to: (process + 1) % n, port: 0, message }),
  }));
  const svg = drawRing({ ring, steps });
  const tokens = withClass(svg, 'token');
  const counted = [...wordsOf(svg).matchAll(/\+(\d)/g)].reduce((sum, [, more]) => sum + Number(more), 0);
  expect(tokens.length + counted).toBe(3 * n);
  for (const { children } of tokens) {
    const [x, y] = children[0].attributes.transform.match(/[\d.]+/g).map(Number);
    const { width } = children[0].children[0].children[1].attributes;
    expect(x - width / 2 >= 30 || y >= 28).toBe(true);
  }
});
