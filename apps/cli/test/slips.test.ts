import { expect, test } from 'vitest';
import { ringleader } from '../../../test/support/cli.js';

test.each([
  ['stale-js/election.ts', 1, /several-leaders/],
  ['interop/election.mjs', 0, /verdict +ok/],
  ['unknown-field.js', 2, /"bounds" is unknown.*"costs"/],
  ['reads-untold-n.js', 1, /crash: .*knows: \['n'\].*reads-untold-n.js:4/],
  ['invariant-unknown-property.js', 2, /no "isLeader": it has leader,.*invariant-unknown-property.js:10/],
  ['invariant-wrong-port.js', 2, /reads only inboxes\[0\].*read inboxes\[1\]/],
])('check gives %s its right result', async (file, code, words) => {
  const result = await ringleader(`check test/cases/${file} --up-to 4`);
  expect([result.code, result.stdout + result.stderr]).toEqual([code, expect.stringMatching(words)]);
});

test('run refuses a function that nothing calls', async () => {
  const { code, stderr } = await ringleader('run 1,2 -a test/cases/uncalled-claim.mjs');
  expect([code, stderr]).toEqual([2, expect.stringMatching(/"winner" is unknown.*expectedLeader/)]);
});

test('coverage sees into ??=, ?. and defaults', async () => {
  const { json } = await ringleader('check test/cases/coverage-gaps.ts --up-to 4 --coverage --json');
  expect(json().neverRan.map(({ line }) => line)).toEqual([6, 8, 10]);
});
