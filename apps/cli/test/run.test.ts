import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { main, ringleader, root, scratch } from '../../../test/support/cli.js';

it('prints one JSON value with the fields that scripts rely on', async () => {
  const { code, json, stderr } = await ringleader('run 30 10 30 20 --json');
  expect([code, stderr]).toEqual([0, '']);
  expect(json()).toMatchObject({
    ok: true,
    algorithm: 'uk',
    n: 4,
    k: 2,
    leaders: [1],
    leaderLabel: '10',
    impossible: false,
    time: 16,
    messages: 32,
    memoryBits: 10,
    violations: [],
  });
});

it('states the defaults that it used', async () => {
  const { stdout } = await ringleader('run 1,1,2,2 --scheduler RANDOM');
  expect(stdout).toContain(
    'ak (default), k = 2 (default)\nscheduler  random, seed 1 (default)\nchannel    fifo (default)',
  );
});

it('reads what generate writes', async () => {
  const { stdout: input } = await ringleader('generate unique -n 50 -k 3 --seed 4');
  expect((await ringleader('run --file - --json', { input })).json()).toMatchObject({ ok: true, n: 50, k: 3 });
});

it.each([
  [
    'run 1,2,1,2',
    /1,2,1,2 is symmetric: a rotation by 2 leaves it unchanged, so no deterministic algorithm can elect a leader/,
  ],
  ['run 1,1,2,2 --algorithm uk', /no unique label[^]*--algorithm ak/],
  ['run 1,1,1,2 -k 2', /label 1 occurs 3 times, so k must be at least 3/],
  ['run 1,2,3 --algorithm bounded-views --bounds 4,5', /must enclose n = 3/],
  ['run 1,2 --algorithm timed-segments --scheduler random --force', /only under the synchronous/],
  ['run 1,2,3 --algorithm bk -k 1000000', /ten minutes[^]*--algorithm/],
  ['run ring.csv', /--file ring.csv/],
  ['run bk', /--algorithm bk/],
  ['run bk 1,2,3', /--algorithm bk/],
  ['run 5', /--ring 5/],
  ['run', /give a ring/],
  ['run 1,2 --file x', /give the ring once/],
  ['run --file missing.csv', /cannot read missing.csv: no such file/],
  ['run --file .', /cannot read/],
  ['run 1,2 -k 0', /whole number/],
  ['run 1,2 -k 1.5', /whole number/],
  ['run 1,2 --bounds 3', /m,M/],
  ['run 1,2 --algorithm paxos', /choose from uk/],
  ['run 1,2 --trace no/such/folder.jsonl', /cannot write/],
  ['run 1,2 --fast', /unknown option/],
  ['rnu 1,2', /Did you mean run/],
  ['generate unique -n 2000000', /over the limit of 1,000,000/],
  ['check uk', /--up-to/],
  ['replay package.json', /not a ringleader trace/],
])('refuses "%s" in two lines at most', async (args, reason) => {
  const { code, stdout, stderr } = await ringleader(args);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(reason);
  expect(stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
});

it('shows what breaks when forced, and gives no verdict when the budget is spent', async () => {
  const forced = await ringleader('run 1,1,1,1,2 -k 2 --force --json');
  expect([forced.code, forced.json().violations[0].property]).toEqual([1, 'several-leaders']);
  const cut = await ringleader('run 3,1,3,2 --max-messages 10 --json');
  expect([cut.code, cut.json().ok]).toEqual([3, false]);
});

it.each(Object.entries(JSON.parse(readFileSync(join(root, 'fixtures/rings/expected.json'), 'utf8'))))(
  'reads %s',
  async (file, expected) => {
    const { code, json } = await ringleader(`classify --json --file fixtures/rings/${file}`);
    expect(code === 0 ? json().labels : code).toEqual(expected.refused ? 2 : expected);
  },
);

it('has a version, and examples in the help of every command', { tags: 'slow' }, async () => {
  expect((await ringleader('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  const { stdout } = await ringleader('--help');
  const commands = [...stdout.split('Commands:')[1].matchAll(/^ {2}(?!help|ringleader)([a-z]+) /gm)].map(
    ([, name]) => name,
  );
  expect(commands).toEqual(
    expect.arrayContaining(
      'run classify compare generate list check refute sweep worst table merge draw replay node live'.split(' '),
    ),
  );
  for (const name of commands)
    expect((await ringleader([name, '--help'])).stdout).toContain(`Examples:\n  ringleader `);
});

it('ends quietly when its reader closes the pipe', () => {
  const { stdout, stderr } = spawnSync(
    'sh',
    ['-c', '"$0" "$1" generate ascending -n 500000 | head -c 5', process.execPath, main],
    { encoding: 'utf8' },
  );
  expect([stdout, stderr]).toEqual(['1,2,3', '']);
});

describe('--trace', () => {
  it('is replayed to the same result', async () => {
    const cwd = scratch();
    const run = await ringleader('run 3,1,3,2 --scheduler random --seed 5 --trace t.jsonl --json', { cwd });
    expect((await ringleader('replay t.jsonl --json', { cwd })).json()).toEqual(run.json());
  });

  it('never replaces the ring file', async () => {
    const cwd = scratch({ 'ring.txt': '1 2' });
    expect((await ringleader('run --file ring.txt --trace ./ring.txt', { cwd })).code).toBe(2);
    expect(readFileSync(join(cwd, 'ring.txt'), 'utf8')).toBe('1 2');
  });

  it('leaves the old file, and no draft, at Ctrl-C', async () => {
    const old = readFileSync(join(root, 'fixtures/traces/v1/uk.jsonl'), 'utf8');
    const cwd = scratch({ 't.jsonl': old });
    const child = spawn(
      process.execPath,
      [main, ...'run 1,2,3 --algorithm bk -k 3000 --force --overwrite --trace t.jsonl'.split(' ')],
      {
        cwd,
      },
    );
    onTestFinished(() => void child.kill('SIGKILL'));
    const isBegun = (name) => name !== 't.jsonl' && statSync(join(cwd, name), { throwIfNoEntry: false })?.size > 0;
    await vi.waitUntil(() => readdirSync(cwd).some(isBegun), { timeout: 60_000 });
    child.kill('SIGINT');
    expect((await once(child, 'close'))[1]).toBe('SIGINT');
    expect([readdirSync(cwd), readFileSync(join(cwd, 't.jsonl'), 'utf8')]).toEqual([['t.jsonl'], old]);
  });
});
