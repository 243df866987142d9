// @module-tag slow
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ringleader, scratch } from '../../../test/support/cli.js';

const HEADER = "name: 'mine', rings: 'distinct', knows: [], termination: 'implicit', receive() {}";

test('worst says how it searched, and the threads change nothing', async () => {
  const [one, three] = await Promise.all([1, 3].map((jobs) => ringleader(`worst sk -n 12 --tries 800 --jobs ${jobs}`)));
  expect(one).toMatchObject({ code: 0, stdout: three.stdout });
  expect(one.stdout).toMatch(/search +local, .* a costlier ring may exist/);
  expect((await ringleader('worst chang-roberts -n 6 --json')).json()).toMatchObject({
    method: 'exhaustive',
    runs: 120,
    measured: 27,
  });
});

test("a violation in a user's file exits 1, and an endless loop 3", async () => {
  const cwd = scratch({
    'all.js': `export default { ${HEADER}, start(self, io) { io.elect(); return {}; } };`,
    'loop.js': `export default { ${HEADER}, start() { for (;;); } };`,
  });
  expect(await ringleader('worst all.js -n 3', { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('several-leaders'),
  });
  expect(await ringleader('table -a all.js -n 3', { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('several-leaders'),
  });
  expect(await ringleader('worst loop.js -n 3 --max-step-seconds 0.5', { cwd })).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('on the ring 1,2,3'),
  });
});

test('the worst schedule is written as a trace that replays', async () => {
  const cwd = scratch({
    'it.mjs': readFileSync(new URL('../../../test/cases/costly-schedule.mjs', import.meta.url), 'utf8'),
  });
  const worst = await ringleader('worst it.mjs -n 5 --trace worst.jsonl --json', { cwd });
  expect([worst.code, worst.json()]).toMatchObject([1, { ok: false, worstCase: true, measured: 20, bound: 18 }]);
  expect((await ringleader('replay worst.jsonl -a it.mjs --json', { cwd })).json()).toMatchObject({ messages: 20 });
});

test('worst says for which bounds its figure holds', async () => {
  expect((await ringleader('worst bounded-views -n 3')).stdout).toContain('bounded-views, bounds 3,3 (default)\n');
  const given = await ringleader('worst bounded-views -n 3 --bounds 3,5 --json');
  expect(given.json().bounds).toEqual({ min: 3, max: 5 });
});

test('table gives its rows as JSON, and says where a bound is not from the paper', async () => {
  const { rows } = (await ringleader('table -n 5 -k 2 --json')).json();
  expect(rows).toHaveLength(9);
  expect(rows[3]).toMatchObject({
    algorithm: 'ak',
    metric: 'time',
    n: 5,
    k: 2,
    measured: 25,
    bound: 30,
    labels: [...'12345'],
  });
  expect((await ringleader('table -n 4 -a B_k')).stdout).toMatch(/O\(k²n²\): k\(k\+1\)n² \+ n †[^]*the explicit bound/);
});

test('worst takes lists, and each row is what one search gives', async () => {
  const { rows } = (await ringleader('worst ak -n 4,5,4 -k 1,2 --metric time --json')).json();
  expect(rows.map(({ n, k, measured }) => [n, k, measured])).toEqual([
    [4, 1, 12],
    [4, 2, 20],
    [5, 1, 15],
    [5, 2, 25],
  ]);
  expect(rows[3]).toEqual((await ringleader('worst ak -n 5 -k 2 --metric time --json')).json());
});

test('a plot of worst cases tells a figure that was only found', { tags: 'slow' }, async () => {
  const cwd = scratch();
  const { stdout } = await ringleader('worst peterson -n 4,6,64 --tries 16 --plot w.svg --per n --width 8.5cm', {
    cwd,
  });
  expect(stdout).toMatch(/^ *4 +1 +\d+ +worst [^]*^64 +1 +\d+ +found /m);
  const svg = readFileSync(`${cwd}/w.svg`, 'utf8');
  expect(svg).toContain('width="8.5cm"');
  expect(svg.match(/>found</g)).toHaveLength(1);
});

test('a failure in one row leaves the others their figures', async () => {
  const cwd = scratch({ 'all.js': `export default { ${HEADER}, start(self, io) { io.elect(); return {}; } };` });
  const { code, json } = await ringleader('worst all.js -n 3,1 --json', { cwd });
  expect([code, json()]).toMatchObject([1, { ok: false, rows: [{ ok: false }, { ok: true, measured: 0 }] }]);
});

test.each([
  ['-n 4,5 --trace t.jsonl', 'needs one n and one k'],
  ['-n 4 5', 'write lists with commas'],
  ['--per n', '--per needs --plot'],
  ['--plot w.svg --per q', 'q'],
  ['--generator unique --method local', 'does not go with --method'],
])('worst refuses %s', async (options, message) => {
  const refused = await ringleader(`worst uk ${options}`, { cwd: scratch() });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
