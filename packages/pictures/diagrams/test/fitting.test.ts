import { algorithms } from '@ringleader/catalog';
import { cutScene, drawRing, drawScene, drawSpaceTime } from '@ringleader/diagrams';
import { generateRing } from '@ringleader/ring';
import { expect, test } from 'vitest';
import { elementsOf, runOf, withClass, wordsOf } from './support.js';

const PHONE = 324;
const held = (run) => ({ ...run, steps: [...run.steps] });

function expectToFit(svg, width) {
  const elements = elementsOf(svg);
  expect(Number(elements[0].attributes.width)).toBeLessThanOrEqual(width);
  const sizes = elements.filter(({ name }) => name === 'text').map(({ attributes }) => Number(attributes['font-size']));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
}

test.each(algorithms.map(({ name }) => name))("%s fits a phone's width, with its messages whole", (algorithm) => {
  const run = held(runOf(algorithm, [3, 1, 4, 2]));
  for (const part of [0.1, 0.5, 1]) {
    const options = { upTo: Math.ceil(part * run.steps.length), width: PHONE };
    for (const svg of [drawRing(run, options), drawSpaceTime(run, options)]) {
      expectToFit(svg, PHONE);
      expect(wordsOf(svg)).not.toContain('…');
    }
  }
});

test.each([1, 8, 16, 41, 48, 200])('a ring of %i is drawn smaller to fit, and its text is not', (n) => {
  const run = runOf('chang-roberts', generateRing('distinct', { n }));
  for (const width of [260, PHONE, 500]) expectToFit(drawRing(run, { upTo: n, width }), width);
});

test('the ticket that decides an election is not cut out of its message', () => {
  const run = held(runOf('itai-rodeh', generateRing('distinct', { n: 8 })));
  const tokens = withClass(drawRing(run, { upTo: 8 }), 'token');
  const written = tokens.map(({ children }) => children[0].children[0].children.slice(2).map(({ text }) => text));
  expect(written.map((lines) => lines.join('')).sort()).toEqual(
    run.steps
      .slice(0, 8)
      .map(({ sent }) => `claim${Object.values(sent[0].message).slice(1).join()}`)
      .sort(),
  );
});

test.each([false, true])('a diagram with a field fits too, where overview is %s', (overview) => {
  const svg = drawSpaceTime(runOf('uk', [3, 1, 3, 2]), { width: PHONE, show: ['status'], overview });
  expectToFit(svg, PHONE);
  expect(wordsOf(svg)).toContain('passive');
});

test('on a phone, the values beside a ring are whole, and its processes do not cover the clock', () => {
  const run = held(runOf('bk', ['alpha', 'beta', 'alpha', 'gamma', 'beta']));
  const options = { upTo: 40, width: PHONE };
  const ring = drawRing(run, { ...options, captions: [0, 1, 2, 3, 4].map((p) => `p${p} mode=compute`) });
  expect(wordsOf(ring).match(/compute/g)).toHaveLength(5);
  expect(wordsOf(ring)).not.toContain('time');
  expect(wordsOf(drawRing(run, options))).toContain('time');
});

test('an overview holds all of a short run, and writes its messages where they fit', () => {
  const run = runOf('uk', [3, 1, 3, 2]);
  const [narrow, wide] = [PHONE, 590].map((width) => cutScene(run, { width, overview: true }));
  expect([narrow.arrows.length, wide.arrows.length]).toEqual([32, 32]);
  expectToFit(drawScene(narrow), PHONE);
  expect(wordsOf(drawScene(narrow))).not.toContain('3,1');
  expect(wordsOf(drawScene(wide))).toContain('3,1');
});

test.each(['uk', 'chang-roberts'])(
  'a steady window on a ring of 200 shows steps of %s at every time',
  { tags: 'slow' },
  (algorithm) => {
    const run = held(runOf(algorithm, generateRing('distinct', { n: 200 })));
    for (let time = 3; time < run.result.time; time += 37) {
      const upTo = run.steps.findIndex((step) => step.time > time);
      const { rows } = cutScene(run, { upTo, width: 800, steady: true });
      expect(rows.flatMap(({ events }) => events.map(({ column }) => column))).toContain(time);
    }
  },
);

test('a window is panned, and keeps its size at the end of the run', () => {
  const run = runOf('chang-roberts', generateRing('distinct', { n: 50 }));
  const [early, late] = [7, 999].map((column) => cutScene(run, { width: 800, pan: { column, process: 48 } }));
  expect(early.columns.from).toBe(7);
  expect(early.rows.slice(0, 3).map(({ process }) => process)).toEqual([48, 49, 0]);
  expect(late.columns.to).toBe(late.lastColumn);
  expect(late.rows).toHaveLength(early.rows.length);
});
