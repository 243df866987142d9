import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root, scratch } from '../../../test/support/cli.js';

/** One task of an array, as Slurm starts it, with `echo` in the place of ringleader. */
function task(cwd, id, array) {
  const slurm = { ID: id, COUNT: array.length, MIN: array[0], MAX: array.at(-1) };
  const env = Object.fromEntries(Object.entries(slurm).map(([name, value]) => [`SLURM_ARRAY_TASK_${name}`, value]));
  const { status, stdout, stderr } = spawnSync('bash', [join(root, 'examples/cluster/slurm-array.sh'), 'f', 'sweep'], {
    cwd,
    env: { ...process.env, ...env, RINGLEADER: 'echo' },
    encoding: 'utf8',
  });
  return status === 0 ? /--shard (\S+)/.exec(stdout)[1] : stderr;
}

test('tasks that are submitted again split the job as the first array did', () => {
  const cwd = scratch();
  expect(task(cwd, 2, [2, 3])).toContain('the number of shards is not known');
  expect(task(cwd, 1, [1, 2, 3, 4])).toBe('1/4');
  expect([task(cwd, 2, [2, 3]), task(cwd, 3, [2, 3]), task(cwd, 2, [1, 2])]).toEqual(['2/4', '3/4', '2/4']);
  expect(task(cwd, 1, [1, 2, 3, 4, 5])).toContain('has 4 shards');
});
