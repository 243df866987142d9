import { cutScene, drawRing, drawSpaceTime, runForDrawing, shivizLog, takeSnapshot } from '@ringleader/diagrams';
import { generateRing, makeRing } from '@ringleader/ring';
import { Network } from '@ringleader/model';
import { instantiate } from '@ringleader/simulator';
import { builtIn } from '@ringleader/catalog';
import { expect, test } from 'vitest';
import { elementsOf, runOf, withClass, wordsOf } from './support.js';

const reElection = runOf('roll-call', [1, 3, 2], { initiators: [0], crash: ['leader'] });
const labelOf = (svg) => elementsOf(svg)[0].attributes['aria-label'];
const linesOf = ({ children }) => children.filter(({ name }) => name === 'line').map(({ attributes }) => attributes);

/** Franklin's algorithm is wrong on such a ring, but it sends both ways. */
const unoriented = {
  ...builtIn.algorithm('franklin'),
  links: 'unoriented',
};
const seeded = [builtIn.algorithm('roll-call'), builtIn.algorithm('franklin'), unoriented].flatMap((algorithm) =>
  Array.from({ length: 12 }, (_, seed) => ({
    algorithm,
    ring: makeRing([4, 1, 3, 2]),
    scheduler: builtIn.scheduler('random'),
    crashes: 3,
    seed,
    ...(algorithm === unoriented && { flipped: [1, 2] }),
  })),
);

test('a diagram ends the dead line, and tells the notices from the messages', () => {
  const svg = drawSpaceTime(reElection);
  expect(withClass(svg, 'message')).toHaveLength(reElection.result.messages);
  expect(withClass(svg, 'notice').map(({ text }) => text)).toEqual(
    Array(2).fill('notice that p1 (label 3) has crashed'),
  );
  const [x, y] = withClass(svg, 'dead')[0]
    .attributes.transform.match(/[\d.]+/g)
    .map(Number);
  const along = elementsOf(svg).filter(({ name, attributes: { y1, y2 } }) => name === 'line' && +y1 === y && +y2 === y);
  expect(Math.max(...along.map(({ attributes }) => +attributes.x2))).toBeCloseTo(x, 0);
  expect(wordsOf(svg)).toContain('crashes notice of a crash');
  expect(labelOf(svg)).toContain('with 10 messages. At step 10, p1 (label 3) crashes, and nothing is lost with it');
});

test('a step that throws is not called a crash', () => {
  const start = () => {
    throw new Error('no');
  };
  const run = runForDrawing({ algorithm: { ...builtIn.algorithm('roll-call'), start }, ring: makeRing([1, 2]) });
  for (const svg of [drawSpaceTime(run), drawRing(run)]) {
    expect(wordsOf(svg)).toContain('throws an error');
    expect(wordsOf(svg) + labelOf(svg)).not.toContain('crashes');
  }
});

test('every arrow ends where the run says, however many dead processes it passes, and never goes back in time', () => {
  const seen = { lost: 0, movedOn: 0, roundTrips: 0 };
  for (const setup of seeded) {
    const run = runForDrawing(setup);
    const steps = [...run.steps];
    const { arrows } = cutScene(run, { time: { from: 0, to: 999 } });
    for (const { from, past, to, backwards, token } of arrows.filter(({ to }) => to)) {
      expect((from.process + (backwards ? 3 : 1) * (past.length + 1)) % 4).toBe(to.process);
      if (steps[to.index].received) expect(token.notice).toBe(steps[to.index].received.notice);
      if (from.process === to.process) seen.roundTrips++;
    }
    const lost = steps.flatMap((step) => step.lost ?? []).length;
    const movedOn = steps.flatMap((step) => step.passedOn?.flatMap((side) => side.slice(1)) ?? []).length;
    expect(arrows.filter(({ fault }) => fault === 'lost-in-crash')).toHaveLength(lost);
    expect(arrows.filter(({ token }) => !token.notice)).toHaveLength(run.result.messages);
    const svg = drawSpaceTime(run, { time: { from: 0, to: 999 } });
    expect(withClass(svg, 'moved-on')).toHaveLength(movedOn);
    const lines = [...withClass(svg, 'message'), ...withClass(svg, 'notice')].flatMap(linesOf);
    expect(lines).toHaveLength(arrows.reduce((legs, { past }) => legs + past.length + 1, 0));
    expect(lines.filter(({ x1, x2 }) => !(+x1 <= +x2))).toEqual([]);
    seen.lost += lost;
    seen.movedOn += movedOn;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(3);
});

test('the ring holds what the model holds, after every crash', () => {
  for (const setup of seeded) {
    const run = runForDrawing(setup);
    const network = new Network(instantiate(setup));
    [...run.steps].forEach(({ move }, index) => {
      network.make(move);
      if (move.kind !== 'crash') return;
      const { queues, seats } = takeSnapshot(run, { upTo: index + 1 });
      const lengthAt = (to, port) => queues.find((queue) => queue.to === to && queue.port === port)?.length ?? 0;
      network.nodes.forEach(({ process, inboxes }, to) => {
        expect([lengthAt(to, 0), lengthAt(to, 1)]).toEqual(inboxes.map(({ length }) => length));
        expect(seats[to].standing.stopped === 'dead').toBe(process.dead);
      });
    });
  }
});

test('a dead leader is no leader in the picture of the ring', () => {
  const svg = drawRing(reElection, { upTo: 10 });
  expect(labelOf(svg)).toContain('with 0 leaders. At step 10, p1 (label 3) crashes');
  expect(withClass(svg, 'elect')).toEqual([]);
  expect(withClass(svg, 'notice')).toHaveLength(2);
  expect(labelOf(drawRing(reElection, { upTo: 9 }))).not.toContain('crash');
});

test('a large run is cut round its crash, and a later window still shows who is dead', () => {
  const run = runOf('roll-call', generateRing('distinct', { n: 60 }), { initiators: [0], crash: [7] });
  expect(withClass(drawSpaceTime(run), 'dead')).toHaveLength(1);
  const later = drawSpaceTime(run, { time: { from: 120, to: 135 }, processes: { from: 7, to: 7 } });
  expect(withClass(later, 'dead').map(({ text }) => text)).toEqual(['p7 has crashed']);
  expect(withClass(later, 'message')).toHaveLength(1);
});

test('panels for print leave out no notice', () => {
  const run = runOf('roll-call', [3, 1, 2], { initiators: [1], crash: ['leader', 'leader'] });
  for (const printWidth of ['7cm', '8.5cm', '12cm']) {
    const notices = withClass(drawSpaceTime(run, { printWidth }), 'notice');
    expect(notices.length).toBeGreaterThanOrEqual(4);
  }
});

test('in ShiViz a notice comes after its crash, and a message that moves on does not', () => {
  for (const setup of seeded) {
    const run = runForDrawing(setup);
    const clocks = shivizLog(run)
      .text.match(/{"p.*}$/gm)
      .map((clock) => Object.values(JSON.parse(clock)));
    const steps = [...run.steps];
    const pasts = [];
    steps.forEach(({ move, received, unread }, index) => {
      const previous = steps.slice(0, index).findLastIndex((step) => step.move.process === move.process);
      const isSource = (step) =>
        received.notice
          ? step.move.kind === 'crash' && step.move.process === received.id
          : step.sent.some(({ id }) => id === received.id);
      const source = received && !unread ? steps.findIndex(isSource) : -1;
      pasts.push(new Set([index, ...(pasts[previous] ?? []), ...(pasts[source] ?? [])]));
      expect(clocks[index].reduce((sum, count) => sum + count)).toBe(pasts[index].size);
    });
  }
});
