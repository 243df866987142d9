// Each test fills the memory of a command up to its limit.
// @module-tag slow
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ringleader, scratch } from '../../../../test/support/cli.js';
import { MemoryAccount } from '../src/pool/memory-account.js';

/**
 * A right algorithm, in which the greatest label first goes round `laps` times. `step` runs at each message. It is numeric,
 * so that no further copies of it are loaded to test its labels.
 */
const source = (step, { laps = 0, top = '' } = {}) => `const kept = []; let calls = 0; ${top}
export default {
  name: 'mine', rings: 'distinct', knows: [], termination: 'explicit', numeric: true,
  costs: { messages: { atMost: ({ n }) => n * (n + ${laps} + 2) } },
  start({ label }, io) { io.send({ label, lap: 0 }); return { label }; },
  receive({ label }, message, io) {
    ${step};
    if (message.won) { io.learn(message.label); if (message.label !== label) io.send(message); io.halt(); }
    else if (message.label > label) io.send(message);
    else if (message.label === label && message.lap < ${laps}) io.send({ label, lap: message.lap + 1 });
    else if (message.label === label) { io.elect(); io.send({ label, won: true }); }
  },
};`;

const BUFFER = 'new Float64Array(50_000).fill(1)';
const ARRAY = 'Array(50_000).fill(0.5)';
const OUTGREW = 'your code outgrew the memory limit of 64 MB (--max-memory)';

function attempt(command, text, NODE_OPTIONS = '') {
  const options = { cwd: scratch({ 'mine.js': text }), env: { NODE_OPTIONS } };
  return ringleader(`${command} --max-memory 64 --max-step-seconds 100`, options);
}

describe('a leak is stopped', () => {
  const RUN = 'run --ring 1 -a mine.js';
  const LIVE = 'live --ring 1 --timeout 100 -a mine.js';
  test.each([
    ['of buffers', RUN, source(`kept.push(${BUFFER})`, { laps: 250 })],
    ['of shared buffers', RUN, source('kept.push(new SharedArrayBuffer(4e5))', { laps: 250 })],
    ['of buffers, in a live node', LIVE, source(`kept.push(${BUFFER})`, { laps: 250 })],
    [
      'of buffers, over many rings',
      'sweep -a mine.js -n 8 --samples 400 --jobs 1',
      source('kept.push(new Uint8Array(2e4))'),
    ],
    ['of buffers, late and seldom', RUN, source(`if (++calls % 5000 === 0) kept.push(${BUFFER})`, { laps: 4e7 })],
    ['in one step, with two threads', 'sweep -a mine.js -n 3,4 --jobs 2', source(`for (;;) kept.push(${BUFFER})`)],
    ['under a larger heap', RUN, source(`kept.push(${ARRAY})`, { laps: 500 }), '--max-old-space-size=8000'],
    ['under a smaller heap', RUN, source('for (;;) kept.push(kept.length)'), '--max-old-space-size=40'],
    ['under a smaller heap, live', LIVE, source(`kept.push(${ARRAY})`, { laps: 500 }), '--max-old-space-size=40'],
  ])('%s', async (_, command, text, NODE_OPTIONS = '') => {
    const { code, stderr } = await attempt(command, text, NODE_OPTIONS);
    expect([code, stderr]).toEqual([3, expect.stringContaining(OUTGREW)]);
  });
});

test('garbage is not a leak, and nor is what stays under the limit', async () => {
  const top = 'kept.push(new Uint8Array(45e6).fill(1));';
  const text = source(`kept[1] = [${BUFFER}, ${ARRAY}]`, { laps: 1000, top });
  expect(await attempt('run --ring 1 -a mine.js', text)).toMatchObject({ code: 0 });
});

test('a smaller heap for the process does not lower the limit', async () => {
  const text = source('kept.reverse()', { top: `for (let i = 0; i < 120; i++) kept.push(${ARRAY});` });
  expect(await attempt('run --ring 1 -a mine.js', text, '--max-old-space-size=24')).toMatchObject({ code: 0 });
});

test("a step is not blamed for another thread's growth", async () => {
  // On the ring of one, a step waits while the other thread takes nearly all that it may, a little in each call.
  const text = `import { existsSync, writeFileSync } from 'node:fs';
    import right from './right.js';
    const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    const until = (file) => { while (!existsSync(file)) pause(10); };
    const kept = [];
    export default { ...right, knows: ['n'],
      start(self, io) {
        if (self.n === 1) { writeFileSync('waiting', 'x', { flag: 'a' }); until('grown'); pause(300); }
        else if (kept.length === 0) { until('waiting'); pause(300); }
        if (self.n > 1 && kept.push(new Uint8Array(1e7).fill(1)) === self.n) writeFileSync('grown', '');
        return right.start(self, io);
      } };`;
  const cwd = scratch({ 'mine.js': text, 'right.js': source('') });
  const command = 'sweep -a mine.js -n 1,28 --samples 1 --jobs 2 --max-memory 300 --max-step-seconds 100';
  expect(await ringleader(command, { cwd })).toMatchObject({ code: 0 });
  expect(readFileSync(join(cwd, 'waiting'), 'utf8'), 'it was done once').toBe('x');
});

test("the engine's tables are not the user's, even if the user's code makes buffers too", () => {
  const MB = 2 ** 20;
  const account = new MemoryAccount(32 * MB, true);
  const kept = {};
  function call(step) {
    account.measure(false);
    step();
    account.measure(true);
    account.verify();
  }
  for (let size = MB; size <= 256 * MB; size *= 2) {
    kept.table = new Uint8Array(size);
    for (let calls = 0; calls < 100; calls++) call(() => (kept.scratch = new Uint8Array(MB)));
  }
  expect(account.held).toBeLessThan(32 * MB);

  kept.table = undefined;
  account.endUnit();
  call(() => (kept.leak = new Uint8Array(48 * MB)));
  expect(account.held).toBeGreaterThan(32 * MB);
});
