import { algorithmPackage, algorithms } from '@ringleader/catalog';
import { expect, test } from 'vitest';
import { ringleader, scratch } from '../../../test/support/cli.js';

const variant = (fields) => `import { uk } from '@ringleader/uk'; export default { ...uk, name: 'mine', ${fields} };`;
const check = async (code, options = '', files = {}) =>
  ringleader(`check it.ts --up-to 3 ${options}`, { cwd: scratch({ 'it.ts': code, ...files }) });

test.each(algorithms)(
  "the stand-in for $name's package exports what the package does",
  async ({ name, invariants }) => {
    const real = await import(`../../../packages/algorithms/${name}/src/index.ts`);
    expect(algorithmPackage(`@ringleader/${name}`)).toEqual({ ...real });
    expect(invariants?.filter(({ lemma }) => !lemma) ?? []).toEqual([]);
  },
);

test('a variant needs nothing installed, and its changed rule is what is checked', async () => {
  const same = await check(variant(''), '--json');
  expect(same.json()).toMatchObject({ verdict: 'holds', method: 'one-run' });
  const hasty = await check(variant('start: (self, io) => uk.start({ ...self, k: self.k - 1 }, io)'), '--json');
  expect(hasty.json().verdict).toBe('violated');
});

test('an installed copy wins', async () => {
  const installed = { 'node_modules/@ringleader/uk/index.js': 'throw new Error("the installed one");' };
  expect((await check(variant(''), '', installed)).stderr).toContain('the installed one');
});

test('a file cannot change the built-in algorithm', async () => {
  const refused = await check(
    "import { uk } from '@ringleader/uk'; uk.costs.time.atMost = () => 0; export default uk;",
  );
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('read only') });
});

test('a lemma is checked only on request, whatever other invariants there are', { tags: 'slow' }, async () => {
  const lemma = "{ ...uk.invariants[0], name: 'false lemma', holds: () => false }";
  const own = (holds) => `{ name: 'own', holds: () => ${holds} }`;
  for (const invariants of [lemma, `${lemma}, ${own(true)}`]) {
    const code = variant(`invariants: [${invariants}]`);
    expect(await check(code)).toMatchObject({ code: 0, stdout: expect.stringContaining('lemmas were left out') });
    expect(await check(code, '--interleavings')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('false lemma'),
    });
  }
  const both = variant(`invariants: [...uk.invariants, ${own(false)}]`);
  expect(await check(both)).toMatchObject({ code: 1, stdout: expect.stringContaining('"own" does not hold') });
});
