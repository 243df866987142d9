import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sealed } from '@ringleader/node/outputs';
import { expect, test } from 'vitest';
import { ringleader, root, scratch, withoutProgress } from '../../../test/support/cli.js';

const EVERYONE_LEADS = `export default {
  name: 'vain', rings: 'any', knows: [], termination: 'explicit',
  start(self, io) { io.send(self.label); return {}; },
  receive(state, message, io) { io.elect(); io.halt(); },
};`;

test("the README's diagram is what draw makes", async () => {
  const cwd = scratch();
  await ringleader('draw 3,1,3,2 --out election.svg', { cwd });
  await expect(readFileSync(join(cwd, 'election.svg'), 'utf8')).toMatchFileSnapshot(
    join(root, 'apps/docs/public/election.svg'),
  );
});

test('a trace is drawn as its run is, without its algorithm, and with the violation marked', async () => {
  const cwd = scratch({ 'vain.js': EVERYONE_LEADS });
  await ringleader('run 1,2 -a ./vain.js --trace bug.jsonl', { cwd });
  const direct = await ringleader('draw 1,2 -a ./vain.js --title bug', { cwd });
  rmSync(join(cwd, 'vain.js'));
  const drawn = await ringleader('draw --trace bug.jsonl --title bug --out bug.svg --json', { cwd });
  expect(drawn.code).toBe(0);
  expect(drawn.json().violations[0].property).toBe('several-leaders');
  expect(readFileSync(join(cwd, 'bug.svg'), 'utf8')).toBe(sealed('diagram', direct.stdout));
  expect(direct.stdout).toContain('class="elect halt violation"');
});

test('a trace that is cut short is refused, and leaves no file', async () => {
  const cwd = scratch();
  await ringleader('run 3,1,3,2 --trace run.jsonl', { cwd });
  writeFileSync(join(cwd, 'run.jsonl'), readFileSync(join(cwd, 'run.jsonl'), 'utf8').slice(0, 900));
  const { code, stderr } = await ringleader('draw --trace run.jsonl --out run.svg', { cwd });
  expect([code, readdirSync(cwd)]).toEqual([2, ['run.jsonl']]);
  expect(stderr).toContain('cut short');
});

test('the ring and the ShiViz log are other formats', async () => {
  expect((await ringleader('draw 3,1,3,2 --format ring --step 4')).stdout).toContain('after 4 steps');
  expect((await ringleader('draw 3,1,3,2 --format ShiViz')).stdout).toMatch(/^p0:3 {"p0:3":1}\n.* starts/);
});

test('a run of half a million messages is windowed in a small heap, and says so', { tags: 'slow' }, async () => {
  const env = { NODE_OPTIONS: '--max-old-space-size=32' };
  const input = (await ringleader('generate distinct -n 700')).stdout;
  const { code, stdout, stderr } = await ringleader('draw --file -', { input, env });
  expect(code).toBe(0);
  expect(withoutProgress(stderr)).toMatch(/^Showing time .* Left out: [\d,]+ of [\d,]+ messages/);
  expect(stdout).toContain('class="elect"');
});

test('a run that spends its budget is not drawn as if it had ended', async () => {
  expect((await ringleader('draw 3,1,3,2 --max-messages 10')).stdout).toContain('stopped before its end');
});

test.each([
  ['1,2,1,2', /symmetric/],
  ['1,2 --out a.png', /a diagram is not a .png file/],
  ['1,2 --out missing/a.svg', /cannot write/],
  ['1,2 --trace a.jsonl', /not both/],
  ['--trace a.jsonl --seed 2', /cannot be used with/],
  ['bug.jsonl', /give it to --trace/],
  ['--file bug.jsonl', /give it to --trace/],
  ['1,2 --time 5', /FROM-TO/],
  ['1,2 --step 99', /there is no step 99/],
  ['1,2 --heard-of 2', /there is no process 2/],
  ['1,2 --format shiviz --time 1-2', /--time has no meaning/],
  ['1,2 --format ring --show count', /--show has no meaning/],
])('draw %s is refused', async (args, message) => {
  const { code, stdout, stderr } = await ringleader(`draw ${args}`, { cwd: scratch() });
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});
