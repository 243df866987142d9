// @module-tag slow
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare } from '@ringleader/adviser';
import { algorithms } from '@ringleader/catalog';
import { generateRing } from '@ringleader/ring';
import { expect, test } from 'vitest';
import { ringleader, scratch } from '../../../../test/support/cli.js';

/** Logs the thread of each run, and when it starts and ends. */
const logging = (name) => `import { appendFileSync } from 'node:fs';
import { threadId } from 'node:worker_threads';
const log = (change) => appendFileSync('log', [process.pid + '/' + threadId, '${name}', change].join() + '\\n');
export default {
  name: '${name}', rings: 'distinct', knows: [], termination: 'explicit',
  start({ label }, io) { io.send({ label }); return { label }; },
  receive({ label }, message, io) {
    if (message.won) { io.learn(message.label); if (message.label !== label) io.send(message); io.halt(); }
    else if (message.label > label) io.send(message);
    else if (message.label === label) {
      log(1);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40);
      log(-1);
      io.elect();
      io.send({ label, won: true });
    }
  },
};`;

test.each([1, 2])('no thread runs two algorithms, and at most %i are at work', async (jobs) => {
  const cwd = scratch(Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.js`, logging(name)])));
  expect((await ringleader(`sweep -a a.js,b.js,c.js -n 3,4,5 --samples 1 --jobs ${jobs}`, { cwd })).code).toBe(0);
  const all = readFileSync(join(cwd, 'log'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  // The first thread only tests what the files do with their labels.
  const lines = all.filter(([thread]) => thread !== all[0][0]);
  const count = (key) => new Set(lines.map(key)).size;
  expect(lines).toHaveLength(18);
  expect(count(([thread, name]) => thread + name)).toBe(count(([thread]) => thread));
  let atWork = 0;
  expect(Math.max(...lines.map(([, , change]) => (atWork += Number(change))))).toBeLessThanOrEqual(jobs);
});

test('a comparison is the same in threads, and a small one starts neither a thread nor esbuild', async () => {
  const hook =
    "process.on('worker', () => console.error('thread'));" +
    "require('node:diagnostics_channel').subscribe('child_process', () => console.error('process'));";
  const options = { cwd: scratch({ 'hook.cjs': hook }), env: { NODE_OPTIONS: '--require ./hook.cjs' } };
  expect(await ringleader('compare 3,1,3,2', options)).toMatchObject({ code: 0, stderr: '' });

  const ring = generateRing('distinct', { n: 120 });
  const labels = ring.ranks.map((rank) => ring.names[rank]).join();
  const { stderr, json } = await ringleader(`compare ${labels} -k 12 --max-messages 50000 --json`, options);
  expect(stderr).toContain('thread');
  expect(json().rows).toEqual(
    JSON.parse(JSON.stringify(compare({ ring, k: 12, maxMessages: 50_000 }, algorithms).rows)),
  );
});
