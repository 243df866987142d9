import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ringleader, root, scratch } from '../../../test/support/cli.js';

test('stored traces of version 3 replay with their crashes, and draw', async () => {
  const replayed = await ringleader('replay fixtures/traces/v3/roll-call.jsonl --json');
  expect(replayed.json()).toMatchObject({ ok: true, crashed: [0, 1], leaderLabel: '3' });
  const lost = await ringleader('replay fixtures/traces/v3/textbook.jsonl -a examples/crashes/textbook.ts --json');
  expect(lost.json()).toMatchObject({
    ok: false,
    violations: [{ property: 'no-leader' }],
    elections: [{}, { lost: 1 }],
  });
  const drawn = await ringleader('draw --trace fixtures/traces/v3/textbook.jsonl');
  expect(drawn.stdout).toContain('lost in a crash');
});

test('stored results of version 3 say which crashes were checked', async () => {
  const cwd = join(root, 'fixtures/results');
  const merged = await ringleader('merge check-crashes-1.json check-crashes-2.json --json', { cwd });
  expect(merged.json()).toMatchObject({ ok: true, crashes: 1, crashesWhen: 'silent', crashesLeftOut: true });
  const violated = await ringleader('merge check-crash-violated.json --json', { cwd });
  expect(violated.json().counterexample).toMatchObject({ property: 'no-leader', crashed: [1] });
});

test.each([
  ['--crashes 0', /No process crashed, so neighbourCrashed was never called/],
  ['--samples 2', /1 crash, at seeded moments\.[^]*hold in those runs where no process crashes/],
])('a check with %s says which crashes it has tried', async (flags, words) => {
  expect((await ringleader(`check roll-call --up-to 2 --jobs 1 ${flags}`)).stdout).toMatch(words);
});

test('the command that repeats a failure says nothing of crashes under an exercise that has none', async () => {
  const lab = 'examples/lab/submissions/never-halts/election.ts --spec examples/lab/lab.json';
  const [{ counterexample }] = (await ringleader(`check ${lab} --ring 1,2 --json`)).json().rows;
  expect(counterexample.command).toMatch(/--ring 1,2 --steps$/);
});

/** Roll call, whose processes keep n, with some steps replaced. */
const slip = (fields) => `
  import right from './submissions/roll-call/election.js';
  export default { ...right, start: (self, io) => ({ ...right.start(self, io), n: self.n }), ${fields} };`;

test.each([
  [
    "the leader's crash",
    'neighbourCrashed: (s, ...rest) => void (s.n < 4 && right.neighbourCrashed(s, ...rest))',
    '--crash leader',
  ],
  ['no crash', 'receive: (s, ...rest) => void (s.n < 4 && right.receive(s, ...rest))', '--crashes 0'],
])('the command that repeats a failure with %s on a large ring does so', { tags: 'slow' }, async (_, fields, flag) => {
  const terms = { rings: 'distinct', knows: ['initiator', 'n'], termination: 'implicit', upTo: 2, large: [5] };
  const lab = JSON.stringify({ ...terms, crashes: 1, crashesWhen: 'silent' });
  const cwd = scratch({ 'lab.json': lab, 'slip.js': slip(fields) });
  cpSync(join(root, 'examples/crash-lab/submissions'), join(cwd, 'submissions'), { recursive: true });
  const [{ counterexample }] = (await ringleader('check slip.js --spec lab.json --json', { cwd })).json().rows;
  expect(counterexample.command).toContain(flag);
  const again = await ringleader(`${counterexample.command.replace(/^ringleader | --steps/g, '')} --json`, { cwd });
  expect(again.json()).toMatchObject({ violations: [{ property: 'no-leader' }], crashed: counterexample.crashed });
});
