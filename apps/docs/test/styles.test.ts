import { readFileSync } from 'node:fs';
import { makeRing } from '@ringleader/ring';
import { expect, test, vi } from 'vitest';
import { EDITED } from '../src/engine/script.js';
import { check, loaded } from './engine-support.js';

vi.mock('../src/engine/esbuild.js', () => ({ startEsbuild: () => import('esbuild') }));

const read = (name) => readFileSync(new URL(`../../../test/cases/${name}.ts`, import.meta.url), 'utf8');
const play = (code) => loaded({ scenario: { ring: makeRing([4, 6, 9, 10]), algorithm: EDITED }, code });
const lastFrame = ({ session, summary }) =>
  JSON.stringify(session.frame({ at: summary.steps, since: 0, window: { width: 800 } }));

test.each(['set-state', 'reducer', 'hop-increment', 'class-state', 'math-max'])(
  '%s plays and passes',
  async (style) => {
    const code = read(`styles/${style}`);
    expect([(await play(code)).summary.verdict, (await check(code, { upTo: 3 })).verdict]).toEqual(['holds', 'holds']);
  },
);

test('a Set shows as one', async () => {
  expect(lastFrame(await play(read('styles/set-state')))).toContain('"name":"seen","value":"{10,9,6,4}"');
});

test('a refusal names the line of the editor', async () => {
  await expect(play(read('styles/class-itself'))).rejects.toThrow(/exports a class.*line 11/);
  await expect(play(read('styles/default-sort'))).rejects.toThrow(/no comparator.*line 7/);
  await expect(play(read('styles/set-state').replace('new Set()', 'Symbol()'))).rejects.toThrow(/symbol.*line 3/);
});

test('the values of labels need numeric', async () => {
  await expect(play(read('parity'))).rejects.toThrow('numeric: true');
  const played = await play(read('parity').replace('export default {', 'export default { numeric: true,'));
  expect(lastFrame(played)).toContain('"leaderLabel":"9"');
});
