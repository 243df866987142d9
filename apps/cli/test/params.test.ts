// @module-tag slow
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ringleader, root, scratch } from '../../../test/support/cli.js';

// Chang and Roberts' rules, but a claim is dropped after `reach` hops.
const SHORT_SIGHTED = `export default {
  name: 'short-sighted', rings: 'distinct', knows: [], termination: 'explicit', params: { reach: 9, spare: 0 },
  start({ label, params }, io) {
    io.send({ label, left: params.reach });
    return { label };
  },
  receive({ label }, message, io) {
    if (message.won) {
      io.learn(message.label);
      if (message.label !== label) io.send(message);
      io.halt();
    } else if (message.label === label) {
      io.elect();
      io.send({ label, won: true });
    } else if (message.label < label && message.left > 1) io.send({ ...message, left: message.left - 1 });
  },
};`;
const folder = () => ({ cwd: scratch({ 'mine.mjs': SHORT_SIGHTED }) });

it('a parameter reaches a check, the command that repeats it, its trace and its picture', async () => {
  const place = folder();
  const checked = await ringleader(
    'check mine.mjs --up-to 4 --param reach=2 --param spare=1 --trace t.jsonl --json',
    place,
  );
  const { params, counterexample } = checked.json();
  expect([params, counterexample.labels.length]).toEqual([{ reach: 2, spare: 1 }, 3]);
  for (const command of [counterexample.command.replace('ringleader', ''), 'replay t.jsonl -a mine.mjs']) {
    expect(await ringleader(command, place)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('reach = 2, spare = 1'),
    });
  }
  expect((await ringleader('draw --trace t.jsonl', place)).stdout).toContain('(reach = 2,');
});

it.each(['run 1,2,3 -a mine.mjs', 'check mine.mjs --up-to 3', 'worst mine.mjs -n 3'])(
  'the trace of %s replays after a default is changed',
  async (command) => {
    const cwd = scratch({ 'mine.mjs': SHORT_SIGHTED.replace('reach: 9', 'reach: 2'), 'later.mjs': SHORT_SIGHTED });
    await ringleader(`${command} --trace t.jsonl`, { cwd });
    const { code, stdout } = await ringleader('replay t.jsonl -a later.mjs', { cwd });
    expect([code, stdout]).toEqual([1, expect.stringContaining('reach = 2, spare = 0')]);
  },
);

it('run marks a default, and refute repeats what it was given', async () => {
  const place = folder();
  expect((await ringleader('run 1,2 -a mine.mjs --param spare=3', place)).stdout).toContain(
    'reach = 9 (default), spare = 3',
  );
  expect((await ringleader('refute mine.mjs --param reach=2', place)).stdout).toContain('--param reach=2');
});

it('compare adds a file, and gives a parameter to those that have it', async () => {
  const cwd = scratch({ 'mine.mjs': SHORT_SIGHTED.replace('short-sighted', 'lelann') });
  const { rows } = (
    await ringleader('compare 1,2,3 -a mine.mjs,UK --param reach=2 --param window=2 --json', { cwd })
  ).json();
  expect(rows.filter(({ algorithm }) => ['uk', 'wk', 'lelann', 'mine.mjs'].includes(algorithm))).toMatchObject([
    { algorithm: 'uk' },
    { params: { window: 2 }, ok: true },
    { algorithm: 'lelann', ok: true },
    { algorithm: 'mine.mjs', params: { reach: 2 }, ok: false },
  ]);
});

it("a table for a file has its parameters, and none of the paper's impossibility rows", async () => {
  const { stdout } = await ringleader('table -a mine.mjs -n 4 --param reach=5', folder());
  expect(stdout).toContain('short-sighted, reach = 5, spare = 0: exhaustive');
  expect(stdout).not.toContain('What no algorithm can do');
});

it('a sweep repeats a failure with its parameters, and its fingerprint covers them', async () => {
  const [place, command] = [folder(), 'sweep -a mine.mjs -n 3 --samples 1 --out runs.csv --param reach='];
  expect((await ringleader(`${command}2,3`, place)).stdout).toContain('--param reach=2 --param spare=0');
  expect(await ringleader(`${command}3,4`, place)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--restart'),
  });
});

it('a live ring takes parameters and initiators', async () => {
  const [wk, some] = await Promise.all([
    ringleader('live 1,2 -a wk --param window=3 --timeout 100 --json'),
    ringleader('live 3,1,2 -a examples/algorithms/initiators.ts --initiators 0,2 --timeout 100 --json'),
  ]);
  const { messages } = (await ringleader('run 1,2 -a wk --param window=3 --json')).json();
  expect(wk.json()).toMatchObject({ ok: true, params: { window: 3 }, messages });
  expect(some.json()).toMatchObject({ ok: true, initiators: [0, 2], leaders: [2] });
});

it.each([
  ['--param ticket=3', 'has no parameter "ticket"; it has tickets'],
  ['--param tickets=3 --param tickets=4', 'tickets is given twice'],
  ['--param tickets=2.5', 'whole number'],
  ['--param tickets', 'like window=8'],
])('refuses %s', async (words, message) => {
  const refusal = await ringleader(`run 1,1 -a unique-ticket.ts ${words}`, { cwd: join(root, 'examples/algorithms') });
  expect(refusal).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

it.each([
  'run 1,2,3 -a mine.mjs',
  'check mine.mjs --up-to 2',
  'worst mine.mjs -n 3',
  'compare 1,2,3 -a mine.mjs',
  'sweep -a mine.mjs -n 3 -k 1 --samples 1',
])('%s takes the name of a parameter in any letter case', async (command) => {
  const place = folder();
  const [lower, upper] = await Promise.all(
    ['reach', 'REACH'].map((name) => ringleader(`${command} --param ${name}=7`, place)),
  );
  expect(upper).toMatchObject({ code: 0, stdout: lower.stdout });
  expect(upper.stdout).toMatch(/\b7\b/);
});
