// @module-tag slow
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSweep } from '@ringleader/experiments';
import { expect, test } from 'vitest';
import { ringleader, scratch } from '../../../test/support/cli.js';

const generator = (body, name = 'mine') =>
  `export default { name: '${name}', generate({ n, k, random }) { ${body} } };`;
const DOWN = 'return Array.from({ length: n }, (_, i) => 10 * (n - i));';
// Up to k processes share the least label.
const SOME = 'const m = 1 + random(k); return Array.from({ length: n }, (_, i) => (i < m ? 0 : i));';

test("generate prints a user's labels as they were made, and gives the file n, k and a seeded random", async () => {
  const cwd = scratch({ 'Down.js': generator(DOWN), 'told.js': generator('return ["a", k, 10 + random(1e6)];') });
  expect((await ringleader('generate Down.js -n 3', { cwd })).stdout).toBe('30,20,10\n');
  const [one, again, two] = await Promise.all(
    [1, 1, 2].map(async (seed) =>
      (await ringleader(`generate told.js -n 3 -k 5 --seed ${seed} --json`, { cwd })).json(),
    ),
  );
  expect(one.slice(0, 2)).toEqual(['a', '5']);
  expect(again).toEqual(one);
  expect(two).not.toEqual(one);
});

test.each([
  [generator('return [1, 2];'), 'given n = 4 and k = 2, returned 2 labels'],
  [generator('return [1, 1, 1, 2];'), 'outside K_k: label 1 occurs 3 times'],
  [generator('return new Array(n);'), 'must return a list of labels'],
  [generator('return [1, 2, NaN, 3];'), 'must return a list of labels'],
  [generator('return [1, 2, " ", 3];'), 'process 2 has an empty label'],
  [generator('throw new Error("oh");'), 'threw: oh (at it.js:1'],
  [generator('return [1, 2, 3, Math.random()];'), 'two rings from one seed'],
  [generator(DOWN, 'Unique'), 'is that of a built-in generator'],
  ["export default { name: 'mine' };", '"generate" is missing'],
])('a faulty generator is refused: %s', async (code, message) => {
  const { code: exit, stderr } = await ringleader('generate it.js -n 4', { cwd: scratch({ 'it.js': code }) });
  expect([exit, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test.each(['generate it.js', 'sweep -a uk --generator it.js', 'worst uk --generator it.js'])(
  '%s stops a generator that never returns',
  { tags: 'slow' },
  async (command) => {
    const cwd = scratch({ 'it.js': generator('for (;;);') });
    expect((await ringleader(`${command} -n 4 --max-step-seconds 0.3`, { cwd })).code).toBe(3);
  },
);

test.each(['sweep -a uk --samples 40', 'worst uk'])(
  '%s refuses a ring outside the class, even a late one',
  async (command) => {
    const cwd = scratch({ 'it.js': generator('return random(8) === 3 ? [1, 1, 2, 2] : [1, 2, 3, 4];') });
    expect((await ringleader('generate it.js -n 4', { cwd })).stdout).toBe('1,2,3,4\n');
    expect(await ringleader(`${command} -n 4 --generator it.js`, { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('made 1,1,2,2, which is outside the class of uk'),
    });
  },
);

test(
  'a row has the real multiplicity and can be made again, and a cell has the whole family',
  { tags: 'slow' },
  async () => {
    const cwd = scratch({ 'it.js': generator(SOME) });
    const { cells, exponents } = (
      await ringleader('sweep -a uk -n 6,12 -k 3 --generator it.js --out runs.csv --json', { cwd })
    ).json();
    expect(cells).toMatchObject([6, 12].map((n) => ({ n, generator: 'mine', samples: 10, multiplicity: 3 })));
    expect(exponents).toHaveLength(1);
    const { rows } = parseSweep({ name: 'runs.csv', text: readFileSync(join(cwd, 'runs.csv'), 'utf8') });
    expect(new Set(rows.map(({ multiplicity }) => multiplicity))).toEqual(new Set([1, 2, 3]));
    const row = rows.find(({ multiplicity }) => multiplicity === 2);
    const labels = (
      await ringleader(`generate it.js -n ${row.n} -k ${row.k} --seed ${row.seed} --json`, { cwd })
    ).json();
    expect(labels.filter((label) => label === '0')).toHaveLength(2);
  },
);

test('resuming and merging notice a change to the generator', { tags: 'slow' }, async () => {
  const cwd = scratch({ 'it.js': "export { default } from './rule.js';", 'rule.js': generator(DOWN) });
  const shard = (i) => ringleader(`sweep -a uk -n 5 --generator it.js --shard ${i}/2 --out ${i}.csv`, { cwd });
  expect((await shard(1)).code).toBe(0);
  expect((await shard(1)).stderr).toContain('already holds this work');
  writeFileSync(join(cwd, 'rule.js'), generator(SOME));
  expect((await shard(1)).code).toBe(2);
  expect((await shard(2)).code).toBe(0);
  expect(await ringleader('merge 1.csv 2.csv', { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('other code'),
  });
});

test('worst tries only the rings of a generator, and never calls their cost the worst', { tags: 'slow' }, async () => {
  const cwd = scratch({ 'down.js': generator(DOWN), 'some.js': generator(SOME) });
  expect((await ringleader('worst chang-roberts -n 6 --generator down.js --json', { cwd })).json()).toMatchObject({
    method: 'generated',
    runs: 1,
    measured: 27,
    worstCase: false,
    labels: ['60', '50', '40', '30', '20', '10'],
  });
  const [one, three] = await Promise.all(
    [1, 3].map((jobs) => ringleader(`worst uk -n 9 -k 3 --generator some.js --tries 50 --jobs ${jobs}`, { cwd })),
  );
  expect(one).toMatchObject({ code: 0, stdout: three.stdout });
  expect(one.stdout).toContain('50 rings from the generator "mine" with k = 3');
});
