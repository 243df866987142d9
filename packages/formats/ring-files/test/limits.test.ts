import { MAX_FILE_BYTES, parseRing } from '@ringleader/ring-files';
import { expect, test } from 'vitest';
import { read, refusal } from './support.js';

const MOST = 1_000_000;
const forms = {
  'a row': (n) => '7,'.repeat(n),
  'a counted row': (n) => `${n}\n${'7 '.repeat(n)}`,
  'a table': (n) => `host,label\n${'a,7\n'.repeat(n)}`,
  JSON: (n) => `[${'7,'.repeat(n - 1)}7]`,
};

test.each(Object.entries(forms))('%s holds 1,000,000 labels and no more', { tags: 'slow' }, (_, write) => {
  expect(parseRing(write(MOST)).ranks).toHaveLength(MOST);
  expect(refusal(write(MOST + 1))).toMatch(/limit of 1,000,000 processes/);
});

test.each(['', '['])('reading stops at the limit, before a fault further on (%j)', { tags: 'slow' }, (opening) => {
  expect(refusal(`${opening}${'7,'.repeat(MOST + 9)}"`)).toMatch(/limit of 1,000,000 processes/);
});

test('a label holds 1,024 characters and no more', () => {
  for (const character of ['x', '😀', 'e\u0301']) {
    expect(read(`a,${character.repeat(1024)}`)[1]).toBe(character.normalize().repeat(1024));
    expect(refusal(`a\n${character.repeat(1025)}`)).toMatch(/^line 2 .*limit of 1,024 characters/);
  }
});

test('a file holds 64 MiB and no more', () => {
  const bytes = Buffer.alloc(MAX_FILE_BYTES + 1, 'x');
  bytes.write('3,1\n#');
  expect(refusal(bytes)).toMatch(/limit of 64 MiB/);
  expect(read(bytes.subarray(0, -1))).toEqual(['3', '1']);
});

test('a fault beyond the part that decides the separator is still found', () => {
  expect(refusal(`${'7\n'.repeat(50_000)}3,1\n`)).toMatch(/^line 50,001 is ambiguous/);
});

test('a label cut by the end of that part is not taken for a heading', () => {
  for (const first of ['a', 'ab', 'abc', 'abcd']) expect(read(first + ',id7'.repeat(20_000))).toHaveLength(20_001);
});

test('options are tried on only the start of a table of over 1 MiB', { tags: 'slow' }, () => {
  const text = `host,rack\n${'n1,3\nn2,1\n'.repeat(150_000)}`;
  const [, count] = /--column rack reads 3,1,3,1,3,… \(at least ([\d,]+) labels\)/.exec(refusal(text));
  expect(Number(count.replace(',', ''))).toBeLessThan(read(text, { column: 'rack' }).length);
});

test('options are tried on all of a JSON file, which is parsed once', { tags: 'slow' }, () => {
  const text = `[${'{"host":"n1","rack":3},{"host":"n2","rack":1},'.repeat(30_000)}]`;
  expect(refusal(text)).toContain('--column rack reads 3,1,3,1,3,… (60,000 labels)');
});

test('a cut that falls inside quotes is not taken for a fault', { timeout: 120_000 }, () => {
  const text = `note,rack\na,3\nb,2\n"${'line\n'.repeat(300_000)}",1`;
  expect(refusal(text)).toContain('--column rack reads 3,2,1 (3 labels)');
});
