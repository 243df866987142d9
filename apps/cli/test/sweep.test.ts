// @module-tag slow
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { main, ringleader, root, scratch } from '../../../test/support/cli.js';

// Chang–Roberts, which imports in three ways, logs each run, and waits on a ring of seven while the file `gate` exists.
const FILES = {
  'mine.js': `
    import { appendFileSync, existsSync } from 'node:fs';
    import { beats } from './rule.js';
    import { claim } from './messages.cjs';
    import settings from './settings.json';
    export default {
      name: settings.name, rings: 'distinct', knows: [], termination: 'explicit', numeric: true,
      expectedLeader(labels) {
        while (labels.length === 7 && existsSync('gate')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
        appendFileSync('log', labels.length + ' ');
        return labels.indexOf(labels.reduce((a, b) => (a > b ? a : b)));
      },
      start(self, io) { io.send(claim(self.label)); return { label: self.label }; },
      receive(state, message, io) {
        if (message.done) { if (message.label !== state.label) { io.learn(message.label); io.send(message); } io.halt(); }
        else if (message.label === state.label) { io.elect(); io.send({ label: state.label, done: true }); }
        else if (beats(message.label, state.label)) io.send(message);
      },
    };`,
  'rule.js': 'export const beats = (a, b) => a > b;\n',
  'messages.cjs': 'exports.claim = (label) => ({ label, done: false });\n',
  'settings.json': '{ "name": "mine" }\n',
};
const MINE = 'sweep -a mine.js -n 5,6,7,8,9 --samples 1 --max-step-seconds 100 --out out.csv';
const SMALL = 'sweep -a uk,sk,itai-rodeh -n 6,9 -k 2,3 --scheduler random --samples 3';

const read = (...path) => readFileSync(join(...path), 'utf8');

/** Starts MINE, and returns once every unit but the one at the gate is in the journal. */
async function startAndHold(cwd) {
  writeFileSync(join(cwd, 'gate'), '');
  const child = spawn(process.execPath, [main, ...`${MINE} --jobs 2`.split(' ')], { cwd, stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  await vi.waitFor(() => expect(read(cwd, 'out.csv.journal').match(/"holds"/g)).toHaveLength(4), { timeout: 120_000 });
  return { child, exited, openGate: () => rmSync(join(cwd, 'gate')) };
}

test('the file and the summary do not depend on threads or shards', { tags: 'slow' }, async () => {
  const cwd = scratch();
  const whole = await ringleader(`${SMALL} --jobs 1 --out whole.csv --plot whole.svg --json`, { cwd });
  await ringleader(`${SMALL} --jobs 3 --out threads.csv`, { cwd });
  await Promise.all([1, 2].map((i) => ringleader(`${SMALL} --shard ${i}/2 --out ${i}.csv`, { cwd })));
  const merged = await ringleader('merge 2.csv 1.csv --out merged.csv --plot merged.svg --json', { cwd });
  expect(whole.json()).toMatchObject({ ok: true, runs: 36 });
  expect(merged.stdout).toBe(whole.stdout);
  expect([read(cwd, 'threads.csv'), read(cwd, 'merged.csv')]).toEqual(Array(2).fill(read(cwd, 'whole.csv')));
  expect(read(cwd, 'merged.svg')).toBe(read(cwd, 'whole.svg'));
  expect(readdirSync(cwd).filter((name) => !/\.(csv|svg)$/.test(name))).toEqual([]);
  expect(await ringleader('merge 1.csv 2.csv --out merged.csv', { cwd })).toMatchObject({ code: 0 });
  expect(await ringleader('merge 1.csv 2.csv --out whole.svg', { cwd })).toMatchObject({ code: 2 });
  expect(await ringleader('merge 1.csv 2.csv --out 1.csv --restart', { cwd })).toMatchObject({ code: 2 });
  expect((await ringleader(`${SMALL} --shard 2/2 --out 1.csv`, { cwd })).stderr).toContain('1.csv holds shard 1/2');
});

describe('nothing is lost', () => {
  test(
    'after a kill, even in the middle of a line, only the unit under way and the torn one are done again',
    { tags: 'slow' },
    async () => {
      const [cwd, elsewhere] = [scratch(FILES), scratch(FILES)];
      const { child, exited, openGate } = await startAndHold(cwd);
      child.kill('SIGKILL');
      await exited;
      openGate();
      const journal = read(cwd, 'out.csv.journal');
      truncateSync(join(cwd, 'out.csv.journal'), journal.length - 30);
      expect(existsSync(join(cwd, 'out.csv'))).toBe(false);
      expect((await ringleader('merge out.csv', { cwd })).stderr).toContain('out.csv is unfinished');
      expect((await ringleader(`${MINE} --seed 2`, { cwd })).stderr).toContain('unfinished work for other parameters');

      writeFileSync(join(cwd, 'log'), '');
      expect(await ringleader(`${MINE} --jobs 1`, { cwd })).toMatchObject({
        code: 0,
        stderr: expect.stringContaining('after 3 units'),
      });
      expect(read(cwd, 'log')).toBe('7 9 ');
      await ringleader(MINE.replace('mine.js', join(elsewhere, 'mine.js')), { cwd: elsewhere });
      expect(read(cwd, 'out.csv')).toBe(read(elsewhere, 'out.csv'));

      expect(await ringleader(MINE, { cwd })).toMatchObject({
        code: 0,
        stderr: expect.stringContaining('nothing is run'),
      });
      expect(read(cwd, 'log')).toBe('7 9 ');
    },
  );

  test('two commands for one job may write one file at once', async () => {
    const cwd = scratch(FILES);
    const first = await startAndHold(cwd);
    const second = spawn(process.execPath, [main, ...MINE.split(' ')], { cwd });
    await once(second.stderr, 'data');
    const exited = once(second, 'exit');
    first.openGate();
    expect((await Promise.all([first.exited, exited])).map(([code]) => code)).toEqual([0, 0]);
    expect((await ringleader('merge out.csv --json', { cwd })).json()).toMatchObject({ ok: true, runs: 5 });
    expect(existsSync(join(cwd, 'out.csv.journal'))).toBe(false);
  });

  test('a command whose file was taken over with --restart does not write it', async () => {
    const cwd = scratch(FILES);
    const first = await startAndHold(cwd);
    await ringleader('sweep -a uk -n 4 --out out.csv --restart', { cwd });
    const theirs = read(cwd, 'out.csv');
    first.openGate();
    expect((await first.exited)[0]).toBe(2);
    expect(read(cwd, 'out.csv')).toBe(theirs);
  });

  test('a job goes on with the code that it began with, if that is edited while it runs', async () => {
    const cwd = scratch(FILES);
    const { exited, openGate } = await startAndHold(cwd);
    writeFileSync(join(cwd, 'rule.js'), 'export const beats = () => true;');
    openGate();
    expect((await exited)[0]).toBe(0);
    const unedited = scratch(FILES);
    await ringleader(MINE, { cwd: unedited });
    expect(read(cwd, 'out.csv')).toBe(read(unedited, 'out.csv'));
  });

  test('the results of other code are kept until --restart, whichever import differs', async () => {
    const cwd = scratch(FILES);
    await ringleader(MINE, { cwd });
    const before = read(cwd, 'out.csv');
    for (const name of Object.keys(FILES)) {
      appendFileSync(join(cwd, name), ' ');
      expect(await ringleader(MINE, { cwd }), name).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('other code'),
      });
      if (name !== 'settings.json') writeFileSync(join(cwd, name), FILES[name]);
    }
    expect(read(cwd, 'out.csv')).toBe(before);
    expect(await ringleader(`${MINE} --restart`, { cwd })).toMatchObject({ code: 0 });
    expect(read(cwd, 'out.csv')).not.toBe(before);
  });

  test('so are the results of another version of a package', async () => {
    const cwd = scratch();
    cpSync(join(root, 'apps/cli/dist'), join(cwd, 'dist'), { recursive: true });
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    for (const file of readdirSync(join(cwd, 'dist')).filter((name) => name.endsWith('.js'))) {
      writeFileSync(join(cwd, 'dist', file), read(cwd, 'dist', file).replace(/(@ringleader\/uk\\?":\\?")/, '$19'));
    }
    const copy = () =>
      spawnSync(process.execPath, ['dist/main.js', ...'sweep -a uk -n 4 --out out.csv'.split(' ')], {
        cwd,
        encoding: 'utf8',
      });
    await ringleader('sweep -a uk -n 4 --out out.csv', { cwd });
    expect(copy()).toMatchObject({ status: 2, stderr: expect.stringContaining('other code') });
  });
});

test('a violation exits 1, with a command that repeats it', async () => {
  const cwd = scratch({ ...FILES, 'rule.js': 'export const beats = () => true;' });
  const { code, stdout } = await ringleader('sweep -a mine.js -n 4 --samples 2 --out out.csv', { cwd });
  const [generate, run] = /ringleader (generate .*) \| ringleader (.*)/.exec(stdout).slice(1);
  const again = await ringleader(`${run} --json`, { cwd, input: (await ringleader(generate)).stdout });
  expect(code).toBe(1);
  expect(again.json().violations[0].property).toBe('several-leaders');
  expect(await ringleader('merge out.csv', { cwd })).toMatchObject({ code: 1 });
});

test('a spent budget exits 3', async () => {
  expect(await ringleader('sweep -n 8 --max-messages 5')).toMatchObject({ code: 3 });
});

test.each([
  ['--out notes.csv', /notes.csv is not the result of a sweep.*left alone/],
  ['--out notes.csv --restart', /notes.csv is not the result of a sweep.*left alone/],
  ['--out rule.js -a mine.js --restart', /left alone/],
  ['--out mine.js -a mine.js --restart', /is an input/],
  ['--out .', /it is a folder/],
  ['--out=', /needs the name of a file/],
  ['--out nowhere/a.csv', /cannot write nowhere/],
  ['--shard 1/2', /--shard needs --out/],
  ['--shard 0/2 --out a.csv', /I from 1 to N/],
  ['--plot notes.csv', /ends in .svg/],
  ['-a bk -n 20000 --samples 100000', /days of one core/],
])('sweep %s is refused, and changes nothing', async (options, message) => {
  const cwd = scratch({ ...FILES, 'notes.csv': 'a,b\n1,2\n' });
  const before = readdirSync(cwd).map((name) => read(cwd, name));
  expect(await ringleader(`sweep ${options}`, { cwd })).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(readdirSync(cwd).map((name) => read(cwd, name))).toEqual(before);
});

test('a plot that cannot be drawn does not take the figures with it', async () => {
  const cwd = scratch();
  const mine = join(root, 'examples/algorithms/greatest-label.ts');
  const result = await ringleader(['sweep', '-a', mine, ...'-n 4 --plot a.svg --metric memoryBits --json'.split(' ')], {
    cwd,
  });
  expect([result.code, result.stderr]).toEqual([2, expect.stringContaining('nothing to plot')]);
  expect(result.json().cells[0].time.mean).toBe(8);
});

test.each(['sweep -n 8 16', 'sweep uk', 'table -a uk ak'])('%s is told how to write a list', async (args) => {
  expect(await ringleader(args)).toMatchObject({ code: 2, stderr: expect.stringContaining('lists with commas') });
});
