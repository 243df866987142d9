// @module-tag slow
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ringleader, scratch } from '../../../test/support/cli.js';
import { leastPrintedText } from '../../../test/support/print.js';

test.each(['draw 3,1,3,2 --out', 'draw 3,1,3,2 --format ring --out', 'sweep -a uk -n 4,8 --samples 2 --plot'])(
  '%s takes a printed width',
  async (command) => {
    const cwd = scratch({});
    expect((await ringleader(`${command} figure.svg --width 8.5cm`, { cwd })).code).toBe(0);
    const svg = readFileSync(join(cwd, 'figure.svg'), 'utf8');
    expect(svg).toMatch(/<svg [^>]*width="8.5cm"/);
    expect(leastPrintedText(svg)).toBeGreaterThanOrEqual(7);
  },
);

test.each([
  ['draw 2,1 --width 8.5', 'cm, in or pt'],
  ['draw 2,1 --format shiviz --width 8cm', '--width has no meaning'],
  ['sweep -a uk --width 8cm', '--width needs --plot'],
])('%s is refused', async (command, cause) => {
  const { code, stderr } = await ringleader(command);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
