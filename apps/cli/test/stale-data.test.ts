import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ringleader, root, scratch } from '../../../test/support/cli.js';

const right = readFileSync(join(root, 'test/cases/greatest.mjs'), 'utf8');

it.each([
  ['a file that it reads', "readFileSync(new URL('winner.txt', import.meta.url), 'utf8')"],
  ['a variable of the environment', 'process.env.WINNER'],
])('does not repeat a stored verdict after a change to %s', async (_, reading) => {
  const cwd = scratch({
    'greatest.mjs': right,
    'mine.mjs': `import { readFileSync } from 'node:fs';
      import greatest from './greatest.mjs';
      export default { ...greatest, elects: ${reading} };`,
  });
  function checkFor(winner, more = '') {
    writeFileSync(join(cwd, 'winner.txt'), winner);
    return ringleader(`check mine.mjs --up-to 2 --out result.json ${more}`, { cwd, env: { WINNER: winner } });
  }
  expect((await checkFor('greatest')).code).toBe(0);
  expect((await checkFor('greatest')).stderr).toContain('already holds');
  expect(await checkFor('least')).toMatchObject({ code: 2, stderr: expect.stringContaining('other code') });
  expect((await checkFor('least', '--restart')).code).toBe(1);
});
