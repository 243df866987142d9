// @module-tag slow
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { main, ringleader, scratch } from '../../../test/support/cli.js';

/** A right algorithm, whose line 6 is `step`. */
const source = ({ top = '', step = '', start = '', rings = 'distinct', exported = 'export default' } = {}) => `${top}
${exported} {
  name: 'mine', rings: '${rings}', knows: [], termination: 'explicit',
  start(self, io) { ${start}; io.send({ kind: 'claim', label: self.label }); return { label: self.label }; },
  receive(state, message, io) {
    ${step};
    if (message.kind === 'done') { io.learn(message.label); if (message.label !== state.label) io.send(message); io.halt(); }
    else if (message.label === state.label) { io.elect(); io.send({ kind: 'done', label: state.label }); }
    else if (message.label > state.label) io.send(message);
  },
};`;

const checkFile = (parts, more = '', files = {}) =>
  ringleader(`check mine.ts --up-to 3 --json ${more}`, { cwd: scratch({ 'mine.ts': source(parts), ...files }) });

it.each([
  [
    'mine.ts',
    { top: "import { NoRule } from '@ringleader/core'; enum Mode { A } const x: Mode = Mode.A; void NoRule;" },
  ],
  ['mine.js', {}],
  ['mine.mjs', { top: '\ufeff' }],
  ['mine.cjs', { exported: 'module.exports =' }],
])('runs %s from anywhere, with no build', async (name, parts) => {
  const cwd = scratch({ [name]: source(parts) });
  expect((await ringleader(`run 1,3,2 --algorithm ${name} --json`, { cwd })).json()).toMatchObject({
    ok: true,
    leaders: [1],
    memoryBits: null,
  });
});

it("takes a user's scheduler and channel", async () => {
  const run = await ringleader('run 3,1,3,2 --scheduler examples/schedulers/lowest-first.ts --json');
  expect(run.json()).toMatchObject({ ok: true, scheduler: 'lowest-first', messages: 32 });
  expect((await ringleader('check uk --up-to 4 --channel examples/channels/swapping.ts')).code).toBe(1);
});

it.each([
  ['greatest-label.ts', 0],
  ['with-claims.js', 0],
  ['subtly-wrong.ts', 1],
])('checks the example %s', async (file, code) => {
  expect((await ringleader(`check examples/algorithms/${file} --up-to 5`)).code).toBe(code);
});

describe("a beginner's bug", { tags: 'slow' }, () => {
  it.each([
    [{ rings: 'Distinct' }, /"rings" must be one of/],
    [{ exported: 'export const mine =' }, /no default export/],
    [{ step: 'let = =' }, /failed to load.*mine.ts:6/],
    [{ top: "import './absent.js'" }, /failed to load.*absent/],
    [{ top: 'process.exit(0)' }, /process.exit is not allowed/],
  ])('%j is named', async (parts, reason) => {
    const { code, stderr } = await checkFile(parts);
    expect([code, stderr.trim().split('\n').length, stderr]).toEqual([2, 1, expect.stringMatching(reason)]);
  });

  it.each([
    ['for (;;);', '--max-step-seconds 3', /did not return/],
    ['for (const all = []; ;) all.push(all.length)', '--max-memory 200 --max-step-seconds 100', /memory/],
    [
      '(state.log ??= []).push("x".repeat(1e6).split("")); io.send(message); return',
      '--max-memory 200 --max-step-seconds 100',
      /memory/,
    ],
    ['for (;;) io.send(message)', '--max-step-seconds 100', /messages in one step/],
    ['io.send(message); io.send(message); return', '', /--max-messages/],
  ])('%s meets a limit, which names the ring', async (step, options, reason) => {
    const { code, json } = await checkFile({ step }, options);
    expect([code, json().ok]).toEqual([3, false]);
    // A limit on the code names its file as well. A budget of messages is the run's.
    expect(json().noVerdict).toMatch(
      /message/.test(reason.source) ? /^on the ring 1, / : /^in mine.ts, on the ring 1, /,
    );
    expect(json().noVerdict).toMatch(reason);
  });

  it.each(['throw new Error("oops")', 'process.exit(0)'])('%s is a crash at its line', async (step) => {
    const { code, json } = await checkFile({ step });
    expect([code, json().counterexample.property]).toEqual([1, 'crash']);
    expect(json().counterexample.violations[0].detail).toContain('mine.ts:6');
  });

  it('a changed message takes effect, outside strict mode too', async () => {
    const step = 'message.hops = 1; if (message.hops === 1) throw new Error("changed")';
    const cwd = scratch({ 'mine.cjs': source({ exported: 'module.exports =', step }) });
    expect((await ringleader('run 1,2 -a mine.cjs', { cwd })).stdout).toContain('changed (at mine.cjs:6)');
  });

  it('console.log goes to standard error', async () => {
    const { code, json, stderr } = await checkFile({
      top: 'console.log("loading")',
      step: 'process.stdout.write("step")',
    });
    expect([code, json().ok, stderr]).toEqual([0, true, expect.stringMatching(/loading[^]*step/)]);
  });
});

describe('an algorithm outside the model gets no verdict', () => {
  const spy = (list) => ({
    start: `${list}.push(self.label)`,
    step: `if (message.kind === 'claim' && ${list}.some((other) => other > message.label)) return`,
  });
  const resetting = (list) => ({
    ...spy(list),
    step: `if (message.kind === 'done') ${list}.length = 0; ${spy(list).step}`,
  });

  it.each([
    ['a shared array', { top: 'const all = [];', ...resetting('all') }, /shares something/],
    ['an imported array', { top: "import { all } from './shared.js';", ...resetting('all') }, /shares something/],
    ['a global array', resetting('(globalThis.all ??= [])'), /shares something/],
    [
      'Math.random',
      { step: 'if (message.kind === "claim") message = { ...message, noise: Math.random() }' },
      /not deterministic/,
    ],
    ['a difference', { step: 'if (state.label - message.label > 1) io.elect()' }, /more with labels/],
    ['a fixed label', { step: 'if (message.label === 2) return' }, /more with labels/],
  ])('%s', async (_, parts, reason) => {
    const { code, stderr } = await checkFile(parts, '', { 'shared.ts': 'export const all = [];' });
    expect([code, stderr]).toEqual([2, expect.stringMatching(reason)]);
  });
});

describe('a counterexample', () => {
  it.each(['', '--interleavings', '--channel lossy'])('comes with a command to paste (%s)', async (options) => {
    const file = "it's $HOME.ts";
    const cwd = scratch({ [file]: source({ rings: 'unique' }) });
    const { counterexample } = (
      await ringleader(['check', file, ...`--up-to 4 --json ${options}`.trim().split(' ')], { cwd })
    ).json();
    const script = `ringleader() { "${process.execPath}" "${main}" "$@"; }; ${counterexample.command}`;
    const { status, stdout } = spawnSync('sh', ['-c', script], { cwd, encoding: 'utf8' });
    expect([status, stdout]).toEqual([1, expect.stringContaining(counterexample.property)]);
  });

  it('is a trace that loads no code until the user names it', async () => {
    const cwd = scratch({ 'mine.ts': source({ rings: 'unique', top: 'console.log("LOADED")' }) });
    await ringleader('check mine.ts --up-to 4 --trace t.jsonl', { cwd });
    const bare = await ringleader('replay t.jsonl', { cwd });
    expect([bare.code, bare.stderr]).toEqual([2, expect.stringMatching(/^error: .*--algorithm\n$/)]);
    const named = await ringleader('replay t.jsonl --algorithm mine.ts --json', { cwd });
    expect([named.code, named.json().violations[0].property]).toEqual([1, 'not-halted']);
  });

  it('is the same whatever the threads', async () => {
    const cwd = scratch({ 'mine.ts': source({ rings: 'unique' }) });
    const [one, three] = await Promise.all(
      [1, 3].map((jobs) => ringleader(`check mine.ts --up-to 6 --json --jobs ${jobs}`, { cwd })),
    );
    expect(three.json()).toEqual(one.json());
    expect(one.json()).toMatchObject({ rings: 3, counterexample: { labels: ['1', '1', '2'] } });
  });
});

it('marks a folder of submissions, going on past broken ones', { tags: 'slow' }, async () => {
  const cwd = scratch({
    'lab.json': `\ufeff${JSON.stringify({ rings: 'distinct', knows: [], termination: 'explicit', upTo: 4, costs: { messages: 'n*(n+1)/2 + n' } })}`,
    '=1+1.ts': 'not even code',
    'a.ts': source({ rings: 'any' }),
    'b.ts': source({ step: 'for (;;);' }),
    'c.js': source({
      step: 'if (message.kind === "claim" && message.label < state.label) io.send({ kind: "x", label: message.label })',
    }),
    'd.js': source().replace(/rings:.*/, ''),
  });
  const { code } = await ringleader('check . --spec lab.json --out marks.csv --max-step-seconds 3', { cwd });
  const rows = readFileSync(join(cwd, 'marks.csv'), 'utf8').trim().split('\n');
  expect([code, ...rows.map((row) => row.split(',').slice(0, 3).join())]).toEqual([
    1,
    'file,ok,verdict',
    "'=1+1.ts,false,refused",
    'a.ts,true,holds',
    'b.ts,false,undecided',
    'c.js,false,violated',
    'd.js,true,holds',
  ]);
  expect(existsSync(join(cwd, 'node_modules'))).toBe(false);
});

it('refutes with exit 0, and exits 1 for an algorithm that survives', async () => {
  const { code, json } = await ringleader('refute mine.ts --claim unique --json', {
    cwd: scratch({ 'mine.ts': source() }),
  });
  expect([code, json().property, json().labels.length]).toEqual([0, 'several-leaders', 13]);
  expect((await ringleader('refute uk --claim time')).code).toBe(1);
});
