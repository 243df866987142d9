import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { main, ringleader, scratch } from '../../../../test/support/cli.js';
import { withoutHeapSize } from '../src/pool/supervised-process.js';

const source = (start, top = '') => `${top}
export default {
  name: 'mine', rings: 'distinct', knows: [], termination: 'implicit',
  start(self, io) { io.elect(); ${start}; return {}; },
  receive() {},
};`;

const LAB = JSON.stringify({ rings: 'distinct', knows: [], termination: 'implicit', upTo: 1 });
const [RUN, LIVE, MARK] = ['run --ring 1 -a mine.js', 'live --ring 1 -a mine.js', 'check mine.js --spec lab.json'];
const folderWith = (text) => scratch({ 'mine.js': text, 'lab.json': LAB });

describe('one giant allocation meets the limit on memory', { tags: 'slow' }, () => {
  const FILL = 'self.label && new Array(1e9).fill(false)';
  test.each([
    [RUN, FILL],
    ['check mine.js --up-to 2', FILL],
    ['sweep -a mine.js -n 1', FILL],
    [LIVE, FILL],
    [MARK, FILL],
    // V8 gives up at once on this one, so the watchdog has no turn.
    [RUN, "'x'.repeat(2e8).split('')"],
  ])('%s: %s', async (command, step) => {
    const limits = '--max-memory 64 --max-step-seconds 100';
    const { code, stdout, stderr } = await ringleader(`${command} ${limits}`, { cwd: folderWith(source(step)) });
    expect([code, stdout + stderr]).toEqual([3, expect.stringMatching(/mine.js.*outgrew the memory limit of 64 MB/)]);
    expect(stdout + stderr).not.toMatch(/fatal|GCs/i);
  });
});

test.each([
  [RUN, 2, 'Object.prototype.get = () => 1;', 'changes Object.prototype.get'],
  [LIVE, 2, 'Object.prototype.toString = () => "";', 'changes Object.prototype.toString'],
  [MARK, 1, 'Object.prototype.size = 1;', 'changes Object.prototype.size'],
  ['check mine.js --up-to 1', 2, 'Object.freeze(Object.prototype);', 'freezes Object.prototype'],
])('%s refuses a file that changes Object.prototype', { tags: 'slow' }, async (command, exit, top, deed) => {
  const { code, stdout, stderr } = await ringleader(command, { cwd: folderWith(source('', top)) });
  expect([code, stdout + stderr]).toEqual([exit, expect.stringContaining(`mine.js ${deed}`)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('every size of the heap is taken out of NODE_OPTIONS, and nothing else is', () => {
  const sizes = '--max-old-space-size-percentage=12.5 "--max_old_space_size=40" --max-old-space-size-percentage 50';
  expect(withoutHeapSize(`-r ./a.cjs ${sizes} --max-heap-size="9" --no-warnings`).split(/ +/)).toEqual([
    '-r',
    './a.cjs',
    '--no-warnings',
  ]);
});

describe.runIf(process.platform === 'linux')('no process outlives the command', { tags: 'slow' }, () => {
  const top = `import { spawn, spawnSync } from 'node:child_process';
    import { appendFileSync, readlinkSync } from 'node:fs';
    const sleeper = (options) => spawn('sleep', ['60'], { stdio: 'ignore', ...options }).pid;
    const pids = (globalThis.pids ??= [readlinkSync('/proc/self'), sleeper(), sleeper({ detached: true })]);
    appendFileSync('pids', pids.join(' ') + ' ');`;
  const WAIT = "spawnSync('sh', ['-c', 'printf \"$$ \" >> pids; touch waiting; exec sleep 60'])";
  function isRunning(pid) {
    try {
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return false;
    }
  }

  test.each([
    [MARK, 'its own end'],
    [MARK, 'SIGINT'],
    [MARK, 'SIGKILL'],
    [RUN, 'SIGKILL'],
    [LIVE, 'SIGKILL'],
  ])('%s, after %s', async (command, end) => {
    const isKilled = end.startsWith('SIG');
    const cwd = folderWith(source(isKilled ? WAIT : '', top));
    // A live node hears that its launcher has gone only between steps.
    const words = [main, ...command.split(' '), '--max-step-seconds', command === LIVE ? '4' : '100'];
    const child = spawn(process.execPath, words, { cwd, stdio: 'ignore' });
    const exited = once(child, 'exit');
    const pids = () => readFileSync(join(cwd, 'pids'), 'utf8').trim().split(' ');
    if (isKilled) {
      await vi.waitUntil(() => existsSync(join(cwd, 'waiting')), 40_000);
      expect(pids().every(isRunning)).toBe(true);
      child.kill(end);
    }
    await exited;
    expect(new Set(pids()).size).toBeGreaterThan(2);
    await vi.waitFor(() => expect(pids().filter(isRunning)).toEqual([]), 10_000);
  });
});
