import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { scratch } from '../../../../test/support/cli.js';

it('works in a program that is bundled for Node with no further settings', async () => {
  const contents = "import { parseRing } from './dist/index.js'; console.log(parseRing('[3, 1, 2]').ranks.join())";
  const outfile = join(scratch(), 'program.cjs');
  await build({
    stdin: { contents, resolveDir: join(import.meta.dirname, '..') },
    bundle: true,
    platform: 'node',
    outfile,
    tsconfigRaw: {},
  });
  expect(execFileSync(process.execPath, [outfile], { encoding: 'utf8' })).toBe('2,0,1\n');
});
