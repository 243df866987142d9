import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ringleader, root, scratch } from '../../../test/support/cli.js';

test.each([
  ['sampled', 0, { ok: false, verdict: 'sampled' }],
  ['own-file', 0, { ok: true, verdict: 'holds', purity: 'sampled' }],
  ['two-way', 0, { ok: true, claims: { election: 'holds', expectedLeader: 'holds' } }],
  ['unchecked-invariant', 3, { verdict: 'undecided', noVerdict: expect.stringContaining('invariants') }],
  ['fault-placements', 1, { verdict: 'violated', method: 'explored' }],
])('the stored result "%s" of version 1 says only what was evaluated', async (name, code, fields) => {
  const merged = await ringleader(`merge fixtures/results/check-${name}.json --json`);
  expect([merged.code, merged.json()]).toEqual([code, expect.objectContaining(fields)]);
});

test('odds are stored with a result, and an infinite one is a word', async () => {
  const out = join(scratch(), 'odds.json');
  const check = 'check examples/algorithms/unique-ticket.ts --ring 1,1 --param tickets=1 --odds --json --out';
  const [first, stored] = [await ringleader(`${check} ${out}`), await ringleader(`merge ${out} --json`)];
  const odds = { violation: { min: 1, max: 1 }, messages: { min: 'infinite', max: 'infinite' } };
  for (const result of [first, stored]) expect([result.code, result.json().odds]).toMatchObject([1, odds]);
});

test('a counterexample with coins replays and draws, and its command shows it again', async () => {
  const cwd = scratch({
    'tie.mjs': readFileSync(join(root, 'test/cases/rare-tie.mjs'), 'utf8').replace('(300)', '(9)'),
  });
  const found = await ringleader('check tie.mjs --up-to 3 --trace bug.jsonl --json', { cwd });
  const { property, command } = found.json().counterexample;
  const [again, replayed, drawn] = await Promise.all(
    [
      `${command.replace('ringleader ', '')} --json`,
      'replay bug.jsonl -a tie.mjs --json',
      'draw --trace bug.jsonl',
    ].map((words) => ringleader(words, { cwd })),
  );
  expect([property, again.json().counterexample.property, replayed.json().violations[0].property]).toEqual(
    Array(3).fill('several-leaders'),
  );
  expect(drawn.stdout).toContain('<svg');
});

test.each([
  ['check itai-rodeh --up-to 3 --odds', '--odds is for one ring: give it with --ring'],
  ['check itai-rodeh --ring 1,1 --samples 5 --interleavings', '--interleavings needs every execution'],
  ['check uk --ring 1,2 --initiators 0', 'uk is not told who the initiators are'],
])('%s is refused', async (words, message) => {
  expect(await ringleader(words)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test(
  'a check says what accepts removed, whole or in shards, and gives no verdict on a lone process',
  { tags: 'slow' },
  async () => {
    const check = 'check test/cases/accepts-one-ring.js --up-to 4';
    const { code, stdout } = await ringleader(check);
    expect([code, stdout]).toEqual([3, expect.stringContaining('removed 22 rings, and left none with n = 2, 3, 4')]);
    const files = [1, 2].map((shard) => join(scratch(), `${shard}.json`));
    for (const [place, file] of files.entries()) await ringleader(`${check} --shard ${place + 1}/2 --out ${file}`);
    const merged = await ringleader(`merge ${files.join(' ')} --json`);
    expect([merged.code, merged.json().removed]).toEqual([3, { rings: 22, emptiedSizes: [2, 3, 4] }]);
  },
);

test('a pass names what was waived, and under an exercise only the exercise can waive', { tags: 'slow' }, async () => {
  const quiet = readFileSync(join(root, 'test/cases/quiet-winner.ts'), 'utf8');
  const terms = { rings: 'distinct', knows: [], termination: 'implicit', upTo: 3 };
  const cwd = scratch({
    'quiet.ts': quiet.replace('knows:', "waives: ['disagreement'], knows:"),
    'strict.json': JSON.stringify(terms),
    'lenient.json': JSON.stringify({ ...terms, waives: ['disagreement'] }),
  });
  expect((await ringleader('run 1,3,2 -a quiet.ts', { cwd })).stdout).toContain('termination, waiving disagreement');
  for (const command of ['sweep -n 3 --samples 1', 'compare 1,3,2']) {
    expect((await ringleader(`${command} -a quiet.ts`, { cwd })).stdout).toContain('waiving disagreement');
  }
  for (const command of ['worst quiet.ts -n 3', 'worst quiet.ts -n 2,3', 'table -a quiet.ts -n 3 -k 1']) {
    expect((await ringleader(command, { cwd })).stdout).toContain('waiving disagreement');
  }
  expect((await ringleader('check quiet.ts --spec strict.json', { cwd })).code).toBe(1);
  const lenient = await ringleader('check quiet.ts --spec lenient.json', { cwd });
  expect([lenient.code, lenient.stdout]).toEqual([0, expect.stringMatching(/waived.*disagreement/i)]);
});

test('a merge of a sweep names what was waived, though one shard has no such run', { tags: 'slow' }, async () => {
  const cwd = scratch({
    'lax.js': `import { changRoberts } from '@ringleader/chang-roberts';
      export default { ...changRoberts, name: 'lax', waives: ['disagreement', 'not-halted'] };`,
  });
  const sweep = 'sweep -a lax.js,lelann -n 3 --samples 1 --jobs 1';
  for (const rest of ['--shard 1/2 --out 1.csv', '--shard 2/2 --out 2.csv', '--out whole.csv'])
    await ringleader(`${sweep} ${rest}`, { cwd });
  const merged = await ringleader('merge 1.csv 2.csv --out merged.csv', { cwd });
  expect(merged.stdout).toContain('lax is judged waiving disagreement, not-halted');
  expect(readFileSync(join(cwd, 'merged.csv'), 'utf8')).toBe(readFileSync(join(cwd, 'whole.csv'), 'utf8'));
  expect((await ringleader('merge whole.csv --json', { cwd })).json().waives).toEqual({
    lax: ['disagreement', 'not-halted'],
  });
});

test('a stored violation that names no claim is still put down to its own', async () => {
  const merged = await ringleader('merge fixtures/results/check-1.json fixtures/results/check-2.json --json');
  expect(merged.json().claims).toMatchObject({ election: 'violated', expectedLeader: 'undecided' });
});
