import { algorithms } from '@ringleader/catalog';
import { InputError } from '@ringleader/core';
import { cutScene, drawRing, drawScene, drawSpaceTime } from '@ringleader/diagrams';
import { generateRing } from '@ringleader/ring';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { elementsOf, runOf, withClass, wordsOf } from './support.js';

const shafts = (svg) => withClass(svg, 'message').map(({ children }) => children[1].attributes);

test.each(algorithms.map(({ name }) => name))('%s gets one arrow for each message, all forwards in time', (name) => {
  const run = runOf(name, [2, 3, 1]);
  const svg = drawSpaceTime(run, { time: { from: 0, to: 1000 } });
  expect(withClass(svg, 'process')).toHaveLength(3);
  expect(shafts(svg)).toHaveLength(run.result.messages);
  for (const { x1, x2 } of shafts(svg)) expect(Number(x2)).toBeGreaterThan(Number(x1));
  expect(withClass(svg, 'elect').length).toBeGreaterThan(0);
  expect(svg).not.toMatch(/NaN|undefined|100000000\d/);
});

test('dropping out, the election and halting are marked on the right processes', () => {
  const svg = drawSpaceTime(runOf('uk', [3, 1, 3, 2]));
  const said = (mark) => withClass(svg, mark).map(({ text }) => text);
  expect(said('dropped-out')).toEqual(['p0 drops out', 'p2 drops out', 'p3 drops out']);
  expect(said('elect')).toEqual(['p1 is elected']);
  expect(said('halt')).toHaveLength(4);
});

test('homonyms share a colour, and others do not', () => {
  const badges = withClass(drawSpaceTime(runOf('uk', [3, 1, 3, 2])), 'process');
  const colours = badges.map(({ children }) => children[1].attributes.fill);
  expect(colours[0]).toBe(colours[2]);
  expect(new Set(colours).size).toBe(3);
});

test('the grey theme has no colour, and loses no word or symbol', () => {
  const run = runOf('uk', [1, 2, 1, 2]);
  const [grey, light] = [drawSpaceTime(run, { theme: 'grey' }), drawSpaceTime(run)];
  for (const [colour] of grey.matchAll(/#[0-9a-f]{6}/g)) expect(colour).toMatch(/^#(..)\1\1$/);
  expect(grey.replace(/#[0-9a-f]{6}/g, '')).toBe(light.replace(/#[0-9a-f]{6}/g, ''));
});

test('messages on a two-way ring go up as well as down, and stay inside the diagram', () => {
  const arrows = shafts(drawSpaceTime(runOf('franklin', [2, 1])));
  expect(new Set(arrows.map(({ y1, y2 }) => Math.sign(y2 - y1)))).toEqual(new Set([1, -1]));
  expect(new Set(arrows.map(({ y1 }) => y1)).size).toBe(3);
});

test('a violation is named, and marked where it happens', () => {
  const svg = drawSpaceTime(runOf('uk', [1, 2, 1, 2]));
  expect(wordsOf(svg)).toContain('Violated, several-leaders');
  expect(withClass(svg, 'violation').map(({ text }) => text)).toEqual(['p0 is elected', 'p2 is elected']);
  expect(withClass(drawSpaceTime(runOf('uk', [1, 2, 1])), 'violation')).toEqual([]);
});

test('a violation is wrapped to fit in bold DejaVu Sans', () => {
  const rows = elementsOf(drawSpaceTime(runOf('uk', [1, 2, 1, 2]))).filter(({ name }) => name === 'text');
  // A line that went on to `same` would cross the edge.
  expect(rows.map(({ text }) => text)).toContain('same time.');
});

test('a violation is not announced before the run has been played to its end', () => {
  expect(wordsOf(drawSpaceTime(runOf('uk', [1, 2, 1, 2]), { upTo: 3 }))).not.toContain('Violated');
});

test.each([
  ['lossy', 'lose', 0],
  ['duplicating', 'duplicate', 1],
])('the fault of a %s channel is drawn', (channel, fault, extra) => {
  const run = runOf('ak', [3, 1, 3, 2], { channel });
  const { arrows } = cutScene(run, { time: { from: 0, to: 1000 } });
  expect(arrows).toHaveLength(run.result.messages + extra);
  expect(arrows.filter((arrow) => arrow.fault === fault)).toHaveLength(1 + extra);
  expect(withClass(drawSpaceTime(run, { time: { from: 0, to: 1000 } }), fault)).toHaveLength(1);
});

test('only the axis of steps shows the schedule of a one-way ring', () => {
  const columns = (axis, seed) => {
    const { rows } = cutScene(runOf('uk', [3, 1, 3, 2], { scheduler: 'random', seed }), { axis });
    return rows.map(({ events }) => events.map(({ column }) => column));
  };
  expect(columns('time', 1)).toEqual(columns('time', 2));
  expect(columns('steps', 1)).not.toEqual(columns('steps', 2));
});

test.each([drawSpaceTime, drawRing])('long labels that differ only in the middle are told apart by %o', (draw) => {
  const hosts = ['02', '01', '02'].map((number) => `a-very-long-name-${number}.in-a-long-domain.example`);
  const svg = draw(runOf('uk', hosts));
  const written = withClass(svg, 'process').map(({ children }) => children.find(({ name }) => name === 'text').text);
  expect(written).toEqual(['#2', '#1', '#2']);
  expect(wordsOf(svg).replaceAll(' ', '')).toContain(`#1=${hosts[1]}`);
});

test.each([drawSpaceTime, drawRing])('%o names an origin by its label only if no other process has it', (draw) => {
  const run = runOf('uk', [3, 1, 3, 2]);
  expect(wordsOf(draw(run, { origin: 1 }))).toContain('has heard of 1');
  expect(wordsOf(draw(run, { origin: 2 }))).toContain('has heard of p2');
});

test('a message that is too wide for its arrow takes more lines, and one too long for those keeps its end', () => {
  expect(wordsOf(drawSpaceTime(runOf('sk', [1, 1, 2]), { axis: 'steps' }))).toContain('segment [2]');
  const sent = [{ to: 1, port: 0, message: `${'and so on '.repeat(30)}to the end` }];
  const steps = [{ move: { kind: 'start', process: 0 }, time: 0, declared: [], sent }];
  expect(wordsOf(drawSpaceTime({ ring: runOf('uk', [1, 2]).ring, steps }))).toMatch(/….*the end/);
});

describe('windows', () => {
  const large = runOf('uk', generateRing('unique', { n: 200, k: 3 }));

  test('a large run is cut to its election, and says what was left out', () => {
    const scene = cutScene(large);
    const svg = drawScene(structuredClone(scene));
    expect(withClass(svg, 'elect').map(({ text }) => text)).toEqual([`p${large.result.leaders[0]} is elected`]);
    const [, missing] = /Left out: ([\d,]+) of/.exec(wordsOf(svg));
    expect(Number(missing.replace(',', '')) + shafts(svg).length).toBe(large.result.messages);
    expect(svg.length).toBeLessThan(100_000);
  });

  test('a small run is whole', () => {
    expect(cutScene(runOf('uk', [3, 1, 3, 2])).omitted).toBeUndefined();
  });

  test('windows side by side hold every message once', () => {
    const run = runOf('ak', [3, 1, 3, 2], { scheduler: 'random' });
    const senders = (from, to) => cutScene(run, { time: { from, to } }).arrows.map((arrow) => arrow.from.index);
    expect([...senders(0, 7), ...senders(7, 99)].sort()).toEqual(senders(0, 99).sort());
  });

  test('a window of processes may wrap round', () => {
    const { rows } = cutScene(large, { processes: { from: 198, to: 1 } });
    expect(rows.map(({ process }) => process)).toEqual([198, 199, 0, 1]);
  });

  test.each([{ time: { from: 5, to: 2 } }, { time: { from: 2000, to: 2001 } }, { processes: { from: 0, to: 200 } }])(
    '%j is refused',
    (window) => expect(() => cutScene(large, window)).toThrow(InputError),
  );

  test('steps that can be read only once are refused, and not drawn as an empty run', () => {
    expect(() => cutScene({ ...large, steps: large.steps[Symbol.iterator]() })).toThrow(/not an iterator/);
  });
});

describe('labels stay text', () => {
  const names = (svg) => new Set(elementsOf(svg).map(({ name }) => name));

  test.each([drawSpaceTime, drawRing])('in %o', (draw) => {
    const plain = draw(runOf('uk', ['c', 'd', 'b', 'd']), { title: 'x', upTo: 4 });
    const svg = draw(runOf('uk', ['<script>', 'a&b', '"', 'a&b']), { title: '</svg><script>', upTo: 4 });
    expect(names(svg)).toEqual(names(plain));
    expect(withClass(svg, 'process').map(({ children }) => children[0].text)).toEqual(
      ['<script>', 'a&b', '"', 'a&b'].map((label, process) => `p${process} has label ${label}`),
    );
  });

  test('whatever characters they hold', () => {
    const unit = fc.oneof(fc.constantFrom(...'<>&"\'\0\n\ud800\uffff]'), fc.string({ unit: 'binary', maxLength: 1 }));
    fc.assert(
      fc.property(fc.array(unit, { maxLength: 40 }), (units) => {
        const run = runOf('uk', [`a${units.join('')}`, 'b']);
        for (const draw of [drawSpaceTime, drawRing]) expect(withClass(draw(run), 'process')).toHaveLength(2);
      }),
      { numRuns: 50 },
    );
  });
});
