import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { main, ringleader, scratch } from '../../../test/support/cli.js';

const read = (...path) => readFileSync(join(...path), 'utf8');

test.each([
  ['uk --up-to 5', 0],
  ['franklin --up-to 4 --max-states 30', 3],
  ['chang-roberts --rings unique --up-to 5', 1],
])('the merged shards of check %s print, write and exit as the whole does', async (command, code) => {
  const cwd = scratch();
  await Promise.all([1, 2].map((i) => ringleader(`check ${command} --shard ${i}/2 --out ${i}.json`, { cwd })));
  const whole = await ringleader(`check ${command} --out whole.json`, { cwd });
  expect(whole.code).toBe(code);
  expect(await ringleader('merge 2.json 1.json --out merged.json', { cwd })).toMatchObject({
    code,
    stdout: whole.stdout,
  });
  expect(read(cwd, 'merged.json')).toBe(read(cwd, 'whole.json'));
});

test('one shard does not claim that the check has passed', async () => {
  const { stdout } = await ringleader('check uk --up-to 1 --shard 2/2 --out 2.json', { cwd: scratch() });
  expect(stdout).toMatch(/0 rings[^]*nothing wrong in this shard\n$/);
});

test('a check that is killed goes on, and is not taken for one with other options', { tags: 'slow' }, async () => {
  const cwd = scratch();
  const command = 'check uk --up-to 9 -k 3 --jobs 1 --out out.json --json';
  const child = spawn(process.execPath, [main, ...command.split(' ')], { cwd, stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  await vi.waitFor(() => expect(read(cwd, 'out.json.journal').length).toBeGreaterThan(999), {
    timeout: 120_000,
    interval: 2,
  });
  child.kill('SIGKILL');
  await exited;
  expect(await ringleader(`${command} --labels 3`, { cwd })).toMatchObject({ code: 2 });
  const { stdout } = await ringleader(command.replace(' --out out.json', ''));
  expect(await ringleader(command, { cwd })).toMatchObject({
    code: 0,
    stdout,
    stderr: expect.stringContaining('resuming'),
  });
});
