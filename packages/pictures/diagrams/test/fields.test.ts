import { readFileSync } from 'node:fs';
import { cutScene, drawSpaceTime, runForDrawing, scenarioTitle, shivizLog } from '@ringleader/diagrams';
import { widthOf } from '@ringleader/lettering';
import { makeRing } from '@ringleader/ring';
import { parseTrace } from '@ringleader/traces';
import { expect, test } from 'vitest';
import { correct } from '../../../../test/support/broken.js';
import { runOf, withClass, wordsOf } from './support.js';

const uk = runOf('uk', [3, 1, 3, 2]);

const notesOf = (run, process, options) =>
  cutScene(run, options).rows[process].notes.map(({ at, brief }) => `${at?.column ?? 'open'}: ${brief}`);

async function stored(name) {
  const text = readFileSync(new URL(`../../../../fixtures/traces/${name}.jsonl`, import.meta.url), 'utf8');
  const { scenario, steps, end } = await parseTrace(text);
  return { ...end, scenario, ring: scenario.ring, steps };
}

/** A correct election, whose state has `extra` besides. */
function runWith(extra, change) {
  const algorithm = {
    ...correct,
    start: (self, io) => ({ ...correct.start(self, io), ...structuredClone(extra) }),
    receive(state, message, io) {
      correct.receive(state, message, io);
      change(state, message);
    },
  };
  return runForDrawing({ algorithm, ring: makeRing(['x', 'y']) });
}

test('writes a field where it changes, and only there', () => {
  expect(notesOf(uk, 1, { show: ['count', 'status'] })).toEqual(['0: 0', '0: active', '4: 1', '8: 2', '12: leader']);
  expect(withClass(drawSpaceTime(uk), 'field')).toEqual([]);
});

test('opens a window with the values that the fields then have', () => {
  const notes = notesOf(uk, 1, { show: ['count', 'status'], time: { from: 6, to: 10 } });
  expect(notes).toEqual(['open: 1', 'open: active', '8: 2']);
});

test('asks for the changes of only the processes that it shows, and for none without fields', () => {
  const run = runOf(
    'ak',
    Array.from({ length: 50 }, (_, label) => label),
  );
  let withChanges = 0;
  function* stepsWith(detail) {
    for (const step of run.stepsWith(detail)) yield ((withChanges += Number('changes' in step)), step);
  }
  cutScene({ ...run, stepsWith });
  expect(withChanges).toBe(0);
  expect(cutScene({ ...run, stepsWith }, { show: ['word'], processes: { from: 3, to: 4 } }).rows[0].notes).not.toEqual(
    [],
  );
  expect(withChanges).toBeLessThan(run.result.steps);
});

test('writes what was added to a list, with labels as written', () => {
  const run = runOf('ak', ['b', 'a', 'c']);
  expect(notesOf(run, 0, { show: ['word'] }).slice(0, 3)).toEqual(['0: [b]', '1: +[c]', '2: +[a]']);
  expect(withClass(drawSpaceTime(run, { show: ['word'] }), 'field')[2].text).toContain('word is [b,c,a]');
});

test('follows a field that is nested, that comes late, or that is called state', () => {
  const run = runWith({ pair: [0, 0], state: 'on', seen: {} }, (state, { label }) => {
    state.pair = [state.pair[0] + 1, 0];
    state.seen[label] = true;
  });
  expect(notesOf(run, 0, { show: ['pair[1]', 'state', 'seen[y]'] })).toEqual(['0: 0', '0: on', '1: true']);
  expect(notesOf(run, 0, { show: ['pair[0]'] }).slice(0, 2)).toEqual(['0: 0', '1: 1']);
});

test('refuses an unknown field with the list of fields, and a trace with no states', async () => {
  expect(() => cutScene(uk, { show: ['count', 'cuont'] })).toThrow('"cuont"; the fields are label, k, status, count');
  expect(() => cutScene(uk, { show: ['constructor'] })).toThrow('no state has');
  expect(() => cutScene(runOf('weak', [1, 2]), { show: ['mode'] })).toThrow('runs[0].mode');
  const old = await stored('v1/uk');
  expect(() => cutScene(old, { show: ['count'] })).toThrow('recorded without its states');
  expect(withClass(drawSpaceTime(old), 'message')).toHaveLength(32);
});

test('draws the coins, the fields and the initiators of a trace', async () => {
  const run = await stored('v2/raffle');
  const svg = drawSpaceTime(run, { show: ['mode'], title: scenarioTitle(run.scenario) });
  expect(withClass(svg, 'coins').map(({ children }) => children[0].text)).toEqual(['p0 draws 1', 'p2 draws 0']);
  expect(wordsOf(svg)).toMatch(/initiated by processes 0 and 2.*hopeful leader/);
  expect(shivizLog(run).text).not.toContain('hopeful');
});

test("keeps users' names and values as text", () => {
  const run = runWith({ '<i>': '</text><script>' }, () => undefined);
  expect(wordsOf(drawSpaceTime(run, { show: ['<i>'] }))).toMatch(/<i>.*<\/text><script>/);
});

test.each([
  ['franklin', ['mode', 'heard[0]', 'heard[1]']],
  ['bk', ['mode', 'guest', 'inner', 'outer']],
  ['itai-rodeh', ['mode', 'ticket']],
])('leaves room for every note of %s', (algorithm, show) => {
  const svg = drawSpaceTime(runOf(algorithm, [3, 1, 4, 2], { scheduler: 'random' }), { show });
  const ends = new Map();
  for (const { attributes, children } of [...withClass(svg, 'field'), ...withClass(svg, 'coins')]) {
    const [x, y] = attributes.transform.match(/[\d.]+/g).map(Number);
    expect(children[2].text).not.toContain('…');
    expect(x).toBeGreaterThan(ends.get(y) ?? 0);
    ends.set(y, x + widthOf(children[2].text, { size: 11 }));
  }
  expect(ends.size).toBeGreaterThanOrEqual(4 * show.length - 4);
});
