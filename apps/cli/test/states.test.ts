import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ringleader, root, scratch } from '../../../test/support/cli.js';

test('a diagram shows the same fields from a run as from its trace', async () => {
  const cwd = scratch();
  const [{ stdout }] = await Promise.all([
    ringleader('draw 3,1,3,2 --show count --show status'),
    ringleader('run 3,1,3,2 --trace run.jsonl', { cwd }),
  ]);
  expect(stdout).toMatch(/>count<.*>status</);
  const title = 'U_k on 3,1,3,2 (k = 2, synchronous, fifo)';
  const fromTrace = await ringleader(['draw', '--trace', 'run.jsonl', '--show', 'count, status', '--title', title], {
    cwd,
  });
  expect(fromTrace.stdout).toBe(stdout);
});

test('the last steps of a long run have their changes, and so has a replay of format 1', async () => {
  const { narration } = (
    await ringleader(`run ${Array.from({ length: 200 }, (_, i) => i + 1)} -a ak --steps --json`)
  ).json();
  const letters = narration.filter((line) => /p[1-9].* receives ⟨label/.test(line));
  expect(letters.length).toBeGreaterThan(1000);
  expect(letters.filter((line) => !/label=(\d+)⟩.*; word \+\[\1\]/.test(line))).toEqual([]);
  const replayed = await ringleader(['replay', join(root, 'fixtures/traces/v1/uk.jsonl'), '--steps']);
  expect(replayed.stdout).toContain('; count 0→1');
});

test('a counterexample keeps its states through result files, and one of format 1 prints without', async () => {
  const cwd = scratch();
  const check = 'check chang-roberts --rings unique --up-to 3';
  await Promise.all([1, 2].map((shard) => ringleader(`${check} --shard ${shard}/2 --out ${shard}.json`, { cwd })));
  const { steps, configuration } = (await ringleader('merge 1.json 2.json --json', { cwd })).json().counterexample;
  expect(steps.at(-1)).toMatch(/; mode active→leader$/);
  expect(configuration[1]).toMatchObject({ process: 1, state: { label: '2', mode: 'leader' }, status: 'leader' });

  const old = await ringleader('merge check-1.json check-2.json', { cwd: join(root, 'fixtures/results') });
  expect(old.code).toBe(1);
  expect(old.stdout).toContain('sends ⟨finish label=2⟩ to p0\n\nTo see it again');
});

test('a state that holds a Set, and itself, is shown in a counterexample', async () => {
  const cwd = scratch({
    'loop.js': `export default {
      name: 'loop', rings: 'distinct', knows: [], termination: 'explicit',
      start(self, io) { io.send(0); return { seen: null, me: null }; },
      receive(state) { state.seen = new Set(); state.me = [state]; },
    };`,
  });
  const { code, stdout } = await ringleader('check loop.js --ring 1', { cwd });
  expect(code).toBe(1);
  expect(stdout).toContain('seen null→{}, me null→[(same as state)]');
});
