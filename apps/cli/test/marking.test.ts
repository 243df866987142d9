// Marking starts a process for each submission.
// @module-tag slow
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { expect, it, vi } from 'vitest';
import { main, ringleader, scratch, withoutProgress } from '../../../test/support/cli.js';

const lab = (fields) =>
  JSON.stringify({ entry: 'election.ts', rings: 'distinct', knows: [], termination: 'explicit', upTo: 2, ...fields });

/** Chang and Roberts' election with no terms of its own, and with code of the test's at loading and in a step. */
const source = ({ load = '', step = '' } = {}) => `${load}
export default {
  name: 'mine',
  start(self, io) { io.send({ label: self.label }); return { ...self }; },
  receive(self, message, io) {
    ${step}
    if (message.won) { io.learn(message.label); if (message.label !== self.label) io.send(message); io.halt(); }
    else if (message.label > self.label) io.send(message);
    else if (message.label === self.label) { io.elect(); io.send({ won: true, label: self.label }); }
  },
};`;

/** A hang that costs no CPU time. */
const SLEEP = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);';

const read = (...path) => readFileSync(join(...path), 'utf8');
const contents = (folder) => Object.fromEntries(readdirSync(folder).map((name) => [name, read(folder, name)]));
const byStudent = (rows, of) => Object.fromEntries(rows.map((row) => [row.student, of(row)]));
const paste = (command, cwd, more = '') => ringleader(split(`${command} ${more}`).slice(1), { cwd });

it('gives each student one row and one feedback file, whatever the folder holds', async () => {
  const cwd = scratch({
    'lab.json': lab(),
    'loose.zip': '',
    '=1+1/election.py': '',
    'case/Election.TS': source({ load: 'import "./helper.ts";' }),
    'case/helper.ts': 'console.log("from the helper");',
    'copies/election.ts': 'export { default } from "../down/lab/election.ts";',
    'down/lab/election.ts': source(),
    'down/__MACOSX/election.ts': '\0',
    'line\nbreak*/election.ts': 'not code',
    '__MACOSX/down/election.ts': '\0',
    '.git/election.ts': '',
  });
  mkdirSync(join(cwd, 'nothing'));
  const command = 'check . --spec lab.json --out marks.csv --feedback back --json';
  const { code, json, stderr } = await ringleader(command, { cwd });
  expect([code, withoutProgress(stderr)]).toEqual([
    1,
    "not marked, since they are in no student's folder: loose.zip\n",
  ]);
  expect(byStudent(json().rows, ({ file, verdict, reason }) => reason ?? `${file} ${verdict}`)).toEqual({
    '=1+1': 'election.ts is missing: the folder holds election.py',
    case: 'case/Election.TS holds',
    copies: "it imports a file from another student's folder",
    down: 'down/lab/election.ts holds',
    'line\nbreak*': expect.stringMatching(/^election.ts failed to load: .*election.ts:1/),
    nothing: 'election.ts is missing: the folder holds no file',
  });
  const marks = read(cwd, 'marks.csv');
  expect(marks.trim().split('\n')).toHaveLength(7);
  expect(marks).toMatch(/^'=1\+1\/election.ts,false,refused,.*,'=1\+1,/m);
  const feedback = contents(join(cwd, 'back'));
  expect(Object.keys(feedback).join()).toMatch(
    /^=1\+1.txt,case.txt,copies.txt,down.txt,line_break_-\w+.txt,nothing.txt$/,
  );
  expect(feedback['case.txt']).toContain('  from the helper\n');

  // Its own files are no students, and are replaced until somebody writes in one.
  expect(withoutProgress((await ringleader(command, { cwd })).stderr)).toBe(withoutProgress(stderr));
  expect([read(cwd, 'marks.csv'), contents(join(cwd, 'back'))]).toEqual([marks, feedback]);
  appendFileSync(join(cwd, 'back/down.txt'), 'Well done.\n');
  expect(await ringleader(command, { cwd })).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/down.txt is not .* left alone/),
  });
  expect(read(cwd, 'back/down.txt')).toMatch(/Well done.\n$/);
});

it.each([
  ['back', 'back'],
  ['out/back', 'out'],
])('takes the feedback folder %s for no student, whatever has been edited in it', async (feedback, top) => {
  const cwd = scratch({
    'lab.json': lab(),
    'in/ann/election.ts': source(),
    [`in/${top}/marks.csv`]: 'student,verdict,comment\nann,holds,well done\n',
    [`in/${feedback}/left.txt`]: 'ringleader feedback\n\nSee me.\n',
  });
  const { json } = await ringleader(`check in --spec lab.json --feedback in/${feedback} --json`, { cwd });
  expect(json().rows.map(({ student }) => student)).toEqual(['ann']);
});

it('keeps the row of a student in whose folder the feedback goes, and names a built-in algorithm that is imported', async () => {
  const cwd = scratch({
    'lab.json': lab(),
    'in/ann/essay.pdf': 'no code',
    'in/bob/election.ts': "export { peterson as default } from '@ringleader/peterson';",
  });
  const { stdout } = await ringleader('check in --spec lab.json --feedback in/ann/back --out marks.csv', { cwd });
  expect(stdout).toMatch(/^ann +refused[^]*^bob .*imports @ringleader\/peterson$/m);
  expect(read(cwd, 'marks.csv')).toContain('imports @ringleader/peterson');
});

it('keeps what a submission does and prints to its own row and feedback, on any number of jobs', async () => {
  const submissions = {
    chatty: {
      load: 'console.error("noise", import.meta.url, process.cwd(), new Error());',
      step: 'process.stdout.write("noise\\n".repeat(50));',
    },
    exits: { step: 'process.exit(0);' },
    hangs: { step: `if (self.n === 2) { console.log("noise before the hang"); ${SLEEP} }` },
    'hangs-later': { load: `Promise.resolve().then(() => { ${SLEEP} });` },
    killed: {
      load: 'import { writeSync } from "node:fs"; writeSync(1, "noise direct"); process.kill(process.pid, "SIGKILL");',
    },
    leaks: { load: 'globalThis.kept ??= [];', step: 'for (;;) kept.push(new Array(1e5).fill(0));' },
    // It throws later without setTimeout, which would set off thousands of tests of purity.
    meddles: {
      load: `globalThis.mark = process.env.MARK = "set"; try { process.chdir(".."); } catch {}
        AbortSignal.timeout(0).onabort = () => { throw new Error("late"); }; Promise.reject(new Error("unhandled"));`,
    },
    plain: { load: 'if (globalThis.mark ?? process.env.MARK) throw new Error("meddled with");' },
  };
  const cwd = scratch({
    'lab.json': lab({ knows: ['n'], large: [3], costs: { messages: 'n*n + 1' } }),
    ...Object.fromEntries(
      Object.entries(submissions).map(([name, parts]) => [`in/${name}/election.ts`, source(parts)]),
    ),
  });
  const command = 'check in --spec lab.json --max-step-seconds 2 --max-memory 64';
  const [one, many] = await Promise.all([
    ringleader(`${command} --jobs 1 --feedback one --out one.csv --json`, { cwd }),
    ringleader(`${command} --jobs 8 --feedback many --out many.csv`, { cwd }),
  ]);
  expect(byStudent(one.json().rows, ({ verdict, reason }) => [verdict, reason].join(' ').trim())).toEqual({
    chatty: 'holds',
    exits: expect.stringMatching(/^violated cost is unknown/),
    hangs: expect.stringMatching(/^undecided .* did not return within 2 s: .*--max-step-seconds/),
    'hangs-later': expect.stringMatching(/^undecided .* did not return/),
    killed: expect.stringMatching(/^undecided the process that ran your code ended/),
    leaks: expect.stringMatching(/^undecided .* memory limit of 64 MB/),
    meddles: 'holds',
    plain: 'holds',
  });
  expect(one.stdout + one.stderr + many.stdout + many.stderr).not.toContain('noise');
  const feedback = contents(join(cwd, 'one'));
  expect([read(cwd, 'many.csv'), contents(join(cwd, 'many'))]).toEqual([read(cwd, 'one.csv'), feedback]);
  expect(Object.keys(feedback).filter((name) => feedback[name].includes('noise'))).toEqual([
    'chatty.txt',
    'hangs.txt',
    'killed.txt',
  ]);
  expect(feedback['killed.txt']).toContain('noise direct\n');
  expect(feedback['chatty.txt']).toMatch(/noise .\/election.ts \. Error[^]*left out/);
  expect(Object.values(feedback).join()).not.toMatch(/[\s(]\/\w|file:/);
});

it('goes on after an interruption, and marks again only what has changed', async () => {
  const load = (name) => `import { appendFileSync, existsSync } from 'node:fs'; import './rule.ts';
    appendFileSync('../../log', '${name}');`;
  const broken = 'if (self.label) throw new Error("caught");';
  const cwd = scratch({
    'lab.json': lab(),
    ...Object.fromEntries([...'abcd'].map((name) => [`in/${name}/rule.ts`, ''])),
    'in/a/election.ts': source({ load: load('a'), step: broken }),
    'in/b/election.ts': source({ load: load('b') }),
    'in/c/election.ts': source({ load: load('c') }),
    'in/d/election.ts': source({ load: `${load('d')} if (existsSync('../../hold')) ${SLEEP}` }),
  });
  const command = 'check in --spec lab.json --jobs 1 --max-step-seconds 100 --json';
  function whoRan() {
    const names = [...new Set(read(cwd, 'log'))].join('');
    writeFileSync(join(cwd, 'log'), '');
    return names;
  }
  async function interrupt(more) {
    for (const name of ['hold', 'log']) writeFileSync(join(cwd, name), '');
    const child = spawn(process.execPath, [main, ...`${command} ${more}`.split(' ')], { cwd, stdio: 'ignore' });
    await vi.waitUntil(() => read(cwd, 'log').includes('d'), 60_000);
    child.kill('SIGKILL');
    await once(child, 'exit');
    rmSync(join(cwd, 'hold'));
    return whoRan();
  }

  expect(await interrupt('--out marks.csv')).toBe('abcd');
  const journal = read(cwd, 'marks.csv.journal');
  writeFileSync(join(cwd, 'in/b/rule.ts'), 'throw new Error("changed");');
  const resumed = await ringleader(`${command} --out marks.csv --feedback resumed`, { cwd });
  expect([whoRan(), resumed.stderr]).toEqual(['d', expect.stringContaining('resuming marks.csv, after 3 ')]);
  expect(resumed.json().rows.map(({ verdict }) => verdict)).toEqual(['violated', 'refused', 'holds', 'holds']);
  expect(existsSync(join(cwd, 'marks.csv.journal'))).toBe(false);

  writeFileSync(join(cwd, 'fresh.csv.journal'), journal);
  const fresh = await ringleader(`${command} --out fresh.csv --feedback fresh --restart`, { cwd });
  expect(whoRan()).toBe('acd');
  expect([resumed.stdout, read(cwd, 'marks.csv'), contents(join(cwd, 'resumed'))]).toEqual([
    fresh.stdout,
    read(cwd, 'fresh.csv'),
    contents(join(cwd, 'fresh')),
  ]);

  writeFileSync(join(cwd, 'other.csv.journal'), journal);
  writeFileSync(join(cwd, 'lab.json'), lab({ upTo: 1 }));
  await ringleader(`${command} --out other.csv`, { cwd });
  expect(whoRan()).toBe('acd');
}, 180_000);

it('marks a download from Canvas, in which each student has their own files', async () => {
  const importing = source({ load: 'import "./rule.ts"; import "./phase-1.ts";' });
  const cwd = scratch({
    'lab.json': lab(),
    'in/notes.txt': '',
    'in/doejane_12_500_election.ts': importing,
    'in/doejane_12_501_rule.ts': 'console.log("of twelve");',
    'in/doejane_12_502_phase-1.ts': '',
    'in/doejane_13_LATE.txt': '',
    'in/doejane_LATE_13_510_Election-1.ts': importing,
    'in/doejane_LATE_13_511_rule-2.ts': 'console.log("of thirteen");',
    'in/doejane_LATE_13_512_phase-1.ts': '',
    'in/link_14_link.html': '',
    'in/poe_15_520_election.py': '',
    'in/roe_16_530_election.ts': source(),
    'in/roe_16_531_election-1.ts': source(),
    'in/zoe_17_540_election.ts': importing,
  });
  const { json, stderr } = await ringleader('check in --spec lab.json --feedback back --json', { cwd });
  expect(byStudent(json().rows, ({ file, verdict, reason }) => reason ?? `${file} ${verdict}`)).toEqual({
    doejane_12: 'in/doejane_12_500_election.ts holds',
    doejane_13: 'in/doejane_LATE_13_510_Election-1.ts holds',
    link_14: 'election.ts is missing: the folder holds link.html',
    poe_15: 'election.ts is missing: the folder holds election.py',
    roe_16: 'election.ts could be any of roe_16_530_election.ts, roe_16_531_election-1.ts; keep one',
    zoe_17: expect.stringMatching(/^election.ts failed to load: .*rule.ts/),
  });
  expect(stderr).toContain('folder: in/doejane_13_LATE.txt, in/notes.txt\n');
  expect(read(cwd, 'back/doejane_12.txt')).toContain('of twelve');
  expect(read(cwd, 'back/doejane_13.txt')).toContain('of thirteen');
});

it('gives the whole reason for a refusal, and refuses --odds', async () => {
  const reason = `${'long '.repeat(40)}and the mend`;
  const cwd = scratch({ 'lab.json': lab(), 'a.ts': `throw new Error('${reason}');` });
  expect((await ringleader('check a.ts --spec lab.json', { cwd })).stdout).toContain(reason);
  expect(await ringleader('check a.ts --spec lab.json --odds', { cwd })).toMatchObject({
    code: 2,
    stderr: 'error: --odds does not go with --spec\n',
  });
});

it('keeps a violation that was found before a submission ran out of time', async () => {
  const step = `if (self.n === 9) ${SLEEP}`;
  const cwd = scratch({
    'lab.json': lab({ knows: ['n'], large: [9], costs: { messages: '1' } }),
    'election.ts': source({ step }),
  });
  const { json } = await ringleader('check . --spec lab.json --max-seconds 5 --max-step-seconds 600 --json', { cwd });
  expect(json().rows).toMatchObject([
    { verdict: 'violated', safety: 'undecided', cost: 'violated', reason: expect.stringContaining('--max-seconds') },
  ]);
});

it('exits 0 for a sample, and neither calls nor counts it a pass', async () => {
  const cwd = scratch({ 'lab.json': lab({ randomised: true, samples: 3 }), 'a.ts': source({ step: 'io.random(2);' }) });
  const [text, data] = await Promise.all(
    ['', '--json'].map((flag) => ringleader(`check a.ts --spec lab.json ${flag}`, { cwd })),
  );
  expect([text.code, data.code, data.json()]).toMatchObject([
    0,
    0,
    { ok: false, rows: [{ ok: false, verdict: 'sampled' }] },
  ]);
  expect(text.stdout).toMatch(/only sampled, which is not a pass.\n0 of 1 submission passed/);
  expect(text.stdout).not.toMatch(/\bok\b/);
});

it.each([
  ['a small ring', { k: 2, knows: ['k', 'n'] }, 'self.n === 2 && self.k === 2'],
  ['a search', { links: 'unoriented', knows: ['n', 'initiator'], upTo: 1 }, 'self.initiator'],
  [
    'a large ring',
    { knows: ['n', 'bounds', 'initiator'], params: { p: 1 }, upTo: 1, large: [5] },
    'self.n > 3 && !self.initiator && self.bounds.max > self.n && self.params.p === 2',
    '--param p=2',
  ],
  [
    'coins on a large ring',
    { knows: ['n'], randomised: true, upTo: 1, large: [5] },
    'self.n > 3 && io.random(50) === 0',
  ],
])('gives commands that show a failure on %s again', async (_, terms, condition, flags = '') => {
  const cwd = scratch({
    'lab.json': lab(terms),
    "in/it's/sub/election.ts": source({ step: `if (${condition}) throw new Error("caught");` }),
  });
  const { json } = await ringleader(`check in --spec lab.json --feedback back --json ${flags}`, { cwd });
  const [{ counterexample }] = json().rows;
  writeFileSync(join(cwd, "in/it's/lab.json"), lab(terms));
  const [, forStudent] = /To see it again:\n(.*)/.exec(read(cwd, "back/it's.txt"));
  for (const again of await Promise.all([paste(counterexample.command, cwd), paste(forStudent, join(cwd, "in/it's"))]))
    expect(again).toMatchObject({ code: 1, stdout: expect.stringMatching(/crash: .*caught/) });
});

it("runs, draws and replays a submission under the exercise's terms", async () => {
  const cwd = scratch({ 'lab.json': lab({ knows: ['k'], k: 3, costs: { messages: '2*n' } }), 'election.ts': source() });
  const [run, builtIn, draw, outside] = await Promise.all(
    [
      'run 3,2,1 --spec lab.json --trace mine.jsonl --json',
      'run 3,2,1 --spec lab.json -a peterson --trace built-in.jsonl --json',
      'draw 3,2,1 --spec lab.json --json',
      'run 1,1,2 --spec lab.json',
    ].map((command) => ringleader(command, { cwd })),
  );
  const overBound = { violations: [{ property: 'bound', detail: expect.stringContaining('bound of 6') }] };
  expect([run.json(), builtIn.json(), draw.json()]).toMatchObject([{ ...overBound, k: 3 }, overBound, overBound]);
  expect(outside).toMatchObject({ code: 2, stderr: expect.not.stringContaining('--algorithm') });
  const again = await Promise.all(
    ['replay mine.jsonl -a election.ts --json', 'replay built-in.jsonl --json'].map((command) =>
      ringleader(command, { cwd }),
    ),
  );
  expect(again.map(({ json }) => json())).toMatchObject([{ ...overBound, k: 3 }, overBound]);
});
