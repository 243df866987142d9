import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { read, refusal } from './support.js';

const folder = new URL('../../../../fixtures/rings/', import.meta.url);
const bytesOf = (name) => readFileSync(new URL(name, folder));
const expected = JSON.parse(bytesOf('expected.json').toString());
const causes = {
  'count-or-label.txt': /^line 1 .*3 may be a count or a label\n--header reads 1,3,2 .*--no-header reads 3,1,3,2 /,
  'closed-arrows.txt': /^line 1 .*the last 3 may close the loop or be a homonym.*\nwrite 3,1,2 .* or 3,1,2,3,/,
  'count-ids-matrix.txt': /^line 3 starts an adjacency matrix[^\n]*$/,
  'count-then-pairs.txt': /\n--header --column 1 reads 8,2,11,5 \(4 labels\); --header --column 2 reads 3,1,2,1 [^;]*$/,
  'neighbour-lists.txt': /lists of neighbours.*\n--column 1 reads 8,2,11,5,14 \(5 labels\)$/,
  'hash-cell.csv': /^line 2 is ambiguous: "#1,3" .*quote its first cell.*add a space after the #/,
  'ring.dot': /^line 1 starts a Graphviz DOT graph[^\n]*$/,
  'empty-cell.csv': /^line 3 has no label/,
  'unnamed-columns.txt': /^line 1 .*3 columns .*no header.*--column .*number from 1\n--column 1 reads 30,10,20 /,
};

test('every sample has an expected result', () => {
  expect(readdirSync(folder).sort()).toEqual([...Object.keys(expected), 'expected.json'].sort());
});

test.each(Object.entries(expected))('%s', (name, result) => {
  if (result.refused) expect(refusal(bytesOf(name))).toMatch(causes[name]);
  else expect(read(bytesOf(name))).toEqual(result);
});
