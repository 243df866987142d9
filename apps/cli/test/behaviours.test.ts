import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ringleader, scratch } from '../../../test/support/cli.js';

// Chang–Roberts, but a process that has passed on eight claims takes itself for the leader.
const LATE = `export default {
  name: 'late', rings: 'distinct', knows: [], termination: 'explicit',
  start({ label }, io) { io.send({ kind: 'claim', label }); return { label, passed: 0 }; },
  receive(me, message, io) {
    if (message.kind === 'done') { io.learn(message.label); if (message.label !== me.label) io.send(message); io.halt(); return; }
    if (message.label === me.label) { io.elect(); io.send({ kind: 'done', label: me.label }); }
    if (message.label <= me.label) return;
    if (++me.passed === 7)
      me.seven = true;
    if (me.passed === 8)
      io.elect();
    io.send(message);
  },
};`;

function folderWithLate() {
  const cwd = scratch();
  writeFileSync(join(cwd, 'late.mjs'), LATE);
  return cwd;
}

const json = async (command, cwd) => JSON.parse((await ringleader(`${command} --json`, { cwd })).stdout);

test('a counterexample does not depend on the threads or the shards', { tags: 'slow' }, async () => {
  const cwd = folderWithLate();
  const command = 'check late.mjs --up-to 14';
  await Promise.all([1, 2].map((i) => ringleader(`${command} --jobs 2 --shard ${i}/2 --out ${i}.json`, { cwd })));
  const whole = await ringleader(`${command} --jobs 1`, { cwd });
  expect(whole).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('violated on 9,8,7,6,5,4,3,2,1, the smallest'),
  });
  expect((await ringleader('merge 1.json 2.json --out all.json', { cwd })).stdout).toBe(whole.stdout);
});

test('coverage counts the lines that behaviours reach, and no others', { tags: 'slow' }, async () => {
  const { behavioursFrom, neverRan } = await json('check late.mjs --up-to 8 --coverage', folderWithLate());
  expect([behavioursFrom, neverRan.map(({ line }) => line)]).toEqual([8, [11]]);
});

test('shards add up to a number of rings past 2^53', { tags: 'slow' }, async () => {
  const cwd = scratch();
  await Promise.all([1, 2].map((i) => ringleader(`check peterson --up-to 20 --shard ${i}/2 --out ${i}.json`, { cwd })));
  expect(await json('merge 1.json 2.json --out all.json', cwd)).toMatchObject({
    ok: true,
    rings: '128425485935180314',
  });
});

test('--every-ring runs each ring, in check and in worst', { tags: 'slow' }, async () => {
  expect(await json('check peterson --up-to 8 --every-ring')).toMatchObject({
    runs: 5914,
    whyEveryRing: '--every-ring was given',
  });
  expect(await json('worst peterson -n 8 --every-ring')).toMatchObject({ runs: 5040, measured: 64 });
  expect(await json('worst peterson -n 8')).toMatchObject({ runs: 30, rings: 5040, measured: 64, worstCase: true });
});
