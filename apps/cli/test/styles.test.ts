// @module-tag slow
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ringleader, root, scratch } from '../../../test/support/cli.js';

const read = (name) => readFileSync(join(root, 'test/cases', name), 'utf8');
const numeric = (name) => read(name).replace('export default {', 'export default { numeric: true,');
const RIGHT = 'math-max sort-a-b infinity set-state reducer hop-increment send-state-list class-state'.split(' ');

it.each(RIGHT)('%s.ts is a right election', async (style) => {
  const { code, json } = await ringleader(`check test/cases/styles/${style}.ts --up-to 4 --json`);
  expect([code, json().ok, json().rings]).toEqual([0, true, 10]);
});

/** Chang–Roberts with messages of two classes, and a Set in a state that is an instance too. */
const CLASSES = `class Claim { constructor(public label: number) {} }
class Elected extends Claim {}
class Process { seen = new Set(); best = -Infinity; constructor(public label: number) {} }
export default {
  name: 'classes', rings: 'distinct', knows: [], termination: 'explicit',
  start(self, io) { console.log('started'); io.send(new Claim(self.label)); return new Process(self.label); },
  receive(me, message, io) {
    me.seen.add(message.label);
    me.best = Math.max(me.best, message.label);
    if (message instanceof Elected) { io.learn(me.best); if (message.label !== me.label) io.send(message); io.halt(); }
    else if (message.label === me.label) { io.elect(); io.send(new Elected(me.label)); }
    else if (message.label > me.label) io.send(message);
  },
};`;
const EXERCISE = '{ "rings": "distinct", "knows": [], "termination": "explicit", "upTo": 3, "large": [12] }';
const COMMANDS = [
  'run 4,6,9,10 -a mine.ts',
  'check mine.ts --up-to 3',
  'draw 4,6,9,10 -a mine.ts',
  'compare 4,6,9,10 -a mine.ts',
  'sweep -a mine.ts -n 4,200 --generator distinct --samples 1',
  'worst mine.ts -n 5 --method local',
  'export mine.ts --ring 4,6,9',
  'live 4,6,9,10 -a mine.ts',
];

describe.each(COMMANDS)('%s', { tags: 'slow' }, (command) => {
  const on = (source) => ringleader(command, { cwd: scratch({ 'mine.ts': source }) });

  it('takes sets and classes', async () => {
    expect(await on(CLASSES)).toMatchObject({ code: 0 });
  });

  it('refuses a file that depends on the values of its labels, unless it is numeric', async () => {
    expect(await on(read('parity.ts'))).toMatchObject({ code: 2, stderr: expect.stringContaining('numeric: true') });
    expect(await on(numeric('parity.ts'))).toMatchObject({ code: 0 });
  });
});

it('shows sets and instances readably, prints once, and replays them', async () => {
  const cwd = scratch({ 'mine.ts': CLASSES });
  const { stdout, stderr } = await ringleader('run bob,ann -a mine.ts --steps --trace t.jsonl', { cwd });
  expect(stdout).toContain('sends ⟨Claim label=bob⟩ to p1; state label=bob seen={} best=-Infinity');
  expect(stdout).toContain('seen +[ann], best -Infinity→ann');
  expect(stderr).toBe('started\nstarted\n');
  expect(await ringleader('replay t.jsonl -a mine.ts', { cwd })).toMatchObject({ code: 0 });
});

it('starts again when a long traced run first changes a message near its end', { tags: 'slow' }, async () => {
  const late = read('styles/hop-increment.ts').replace('m.hops++;', 'if (++s.passed === 280) m.hops++;');
  const source = late.replace('{ id: self.label }', '{ id: self.label, passed: 0 }');
  const cwd = scratch({ 'mine.ts': source });
  const ring = Array.from({ length: 300 }, (_, i) => 300 - i).join();
  const { json } = await ringleader(`run ${ring} -a mine.ts --trace t.jsonl --json`, { cwd });
  expect(json()).toMatchObject({ ok: true, messages: (300 * 301) / 2 + 300 });
  expect(await ringleader('replay t.jsonl -a mine.ts', { cwd })).toMatchObject({ code: 0 });
});

it('marks sets, classes and returned states as right, and a wrong one as wrong', { tags: 'slow' }, async () => {
  const reducer = CLASSES.replace(
    'me.best = Math.max(me.best, message.label);',
    'me = { ...me, best: Math.max(me.best, message.label) };',
  ).replace(/\n {2}\},\n\};$/, 'return me; } };');
  const files = {
    'lab.json': EXERCISE,
    'a.ts': CLASSES,
    'b.ts': reducer,
    'c.ts': CLASSES.replace('Math.max', 'Math.min'),
  };
  const cwd = scratch(files);
  const codes = [];
  for (const file of ['a.ts', 'b.ts', 'c.ts'])
    codes.push((await ringleader(`check ${file} --spec lab.json`, { cwd })).code);
  expect(codes).toEqual([0, 0, 1]);
});

const setState = read('styles/set-state.ts');
it.each([
  [read('styles/default-sort.ts'), /sort\(\) with no comparator \(at mine.ts:7\)[^]*sort\(\(a, b\) => a - b\)/],
  [read('styles/class-itself.ts'), /exports a class.*mine.ts:11.*export default new Lcr\(\)/],
  [setState.replace('export default', '\nexport const lcr ='), /named export lcr \(at mine.ts:2\).*export default lcr/],
  [setState.replace('receive(', 'async receive('), /receive, that is async.*\(at mine.ts:4\).*ordinary function/],
  [
    setState.replace('s.seen.add(m);', 's.seen.add(m);\ns.mode = Symbol();'),
    /a symbol in the field "mode".*mine.ts:6\): use a text/,
  ],
  [setState.replace('seen: new Set()', '\nseen: new Set(), say() {}'), /a function in the field "say".*mine.ts:4/],
])('refuses file %#, with its line and what to write', async (source, message) => {
  const cwd = scratch({ 'mine.ts': source });
  for (const command of ['check mine.ts --up-to 4', 'run 2,1,3 -a mine.ts'])
    expect(await ringleader(command, { cwd })).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
});

describe('the values of labels', () => {
  const on = (command, source) => ringleader(command, { cwd: scratch({ 'mine.ts': source }) });

  it.each([
    ['parity.ts', '4,6,9,10', { leaders: [2] }],
    ['timeslice.ts', '3,1,2', { leaders: [1], time: 4 }],
  ])('matter to %s, which needs numeric', async (file, ring, expected) => {
    const refused = { code: 2, stderr: expect.stringMatching(/mine.ts:\d[^]*numeric: true/) };
    expect(await on(`run ${ring} -a mine.ts`, read(file))).toMatchObject(refused);
    expect((await on(`run ${ring} -a mine.ts --json`, numeric(file))).json()).toMatchObject({ ok: true, ...expected });
  });

  it("are tried with the ring's own numbers, and a clock is let be", async () => {
    const when = (condition) =>
      read('styles/math-max.ts').replace('s.best = ', `if (${condition}) io.halt(); s.best = `);
    expect((await on('run 40,41,42 -a mine.ts', when('m === 41'))).code).toBe(2);
    expect((await on('run 40,41,42 -a mine.ts', when('(s.at = Date.now() + Math.random()) < 0'))).code).toBe(0);
  });

  it.each(['a,b', '1,2.5', '1,9007199254740992', '9,10 --label-type text'])('cannot be %s', async (ring) => {
    const refused = { code: 2, stderr: expect.stringContaining('is numeric, so its labels must be') };
    expect(await on(`run ${ring} -a mine.ts`, numeric('parity.ts'))).toMatchObject(refused);
  });

  it('are shown, traced and sent live as they are, even where they look like simulated ones', async () => {
    const cwd = scratch({ 'mine.ts': numeric('parity.ts') });
    const ring = '0,1000000001,9007199254740991';
    const { stdout } = await ringleader(`run ${ring} -a mine.ts --steps --trace t.jsonl`, { cwd });
    expect(stdout).toContain('p1 (label 1000000001) starts, sends ⟨vote label=1000000001⟩');
    expect((await ringleader('replay t.jsonl -a mine.ts --steps', { cwd })).stdout).toContain('learns 1000000001');
    expect((await ringleader(`live ${ring} -a mine.ts`, { cwd })).stdout).toContain('process 1, label 1000000001');
  });

  it('run from 1 to L in a check, which names L', async () => {
    const { stdout } = await ringleader('check examples/algorithms/time-slice.ts --up-to 3');
    expect(stdout).toContain('over the labels 1 to 5');
    // 5 rings of one process, 10 of two, and 10 × 2 of three.
    expect((await ringleader('check examples/algorithms/time-slice.ts --up-to 3 --json')).json()).toMatchObject({
      ok: true,
      rings: 35,
    });
    const blind = numeric('parity.ts').replace('io.elect();', 'if (s.own !== 7) io.elect();');
    expect((await on('check mine.ts --up-to 3', blind)).code).toBe(0);
    const failed = await on('check mine.ts --up-to 3 --labels 7', blind);
    expect(failed).toMatchObject({ code: 1, stdout: expect.stringMatching(/violated on 7\b/) });
  });

  it('are given by an exercise, whose bounds may use the least', { tags: 'slow' }, async () => {
    const terms = {
      rings: 'distinct',
      knows: ['n'],
      termination: 'explicit',
      synchronous: true,
      upTo: 3,
      labels: 6,
      large: [12],
    };
    const mark = async (more) => {
      const cwd = scratch({ 'mine.ts': read('timeslice.ts'), 'lab.json': JSON.stringify({ ...terms, ...more }) });
      return await ringleader('check mine.ts --spec lab.json', { cwd });
    };
    expect(await mark({ numeric: true, costs: { time: 'least * n + 1' } })).toMatchObject({ code: 0 });
    expect(await mark({ numeric: true, costs: { time: '5 * n + 1' } })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('bound'),
    });
    expect((await mark({ large: [] })).stdout).toMatch(/refused.*mine.ts:4.*numeric: true/);
  });
});
