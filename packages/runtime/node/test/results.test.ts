import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@ringleader/core';
import { formatSweep, resultOfCheck, summariseSweep } from '@ringleader/experiments';
import { mergeFiles } from '@ringleader/node/jobs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { root, scratch } from '../../../../test/support/cli.js';
import { buildIn } from '../src/results/build.js';
import { Journal } from '../src/results/journal.js';

const sample = (name) => join(root, 'fixtures/results', name);
const SWEEP = ['sweep-1.csv', 'sweep-2.csv'].map(sample);
const CHECK = ['check-1.json', 'check-2.json'].map(sample);

/** The bytes with a few stretches cut out, repeated, or replaced by noise or by what the formats give a meaning to. */
function damaged(bytes) {
  const token = fc.constantFrom(...'",\n\r{}[]:-.e09', 'null', '1e999', '__proto__', '\ufeff', '\x1b', '9'.repeat(30));
  const insert = fc.oneof(
    token.map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 4 }),
    fc.nat(bytes.length).map((from) => bytes.subarray(from, from + 150)),
  );
  const edit = fc.tuple(fc.nat(bytes.length), fc.oneof(fc.nat(2), fc.nat(bytes.length)), insert);
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((all, [at, cut, put]) => Buffer.concat([all.subarray(0, at), put, all.subarray(at + cut)]), bytes),
    );
}

describe('shards', () => {
  test('the samples of version 1 still merge', () => {
    expect(summariseSweep(mergeFiles(SWEEP).sweep.rows)).toMatchObject({ ok: true, runs: 6 });
    expect(resultOfCheck(mergeFiles(CHECK).check)).toMatchObject({
      rings: 4,
      counterexample: { property: 'several-leaders' },
    });
  });

  test('a file with no column `ending` is written back as it was, with digests, and its means count the costly runs', () => {
    const path = sample('sweep-over-bound.csv');
    const { sweep } = mergeFiles([path]);
    expect(formatSweep(sweep).replace(/,(rowDigest|d\w{8})$/gm, '')).toBe(readFileSync(path, 'utf8'));
    const [costly, endless] = summariseSweep(sweep.rows).cells;
    const rows = sweep.rows.filter(({ algorithm }) => algorithm === 'costly');
    expect(new Set(rows.map(({ violation }) => violation))).toEqual(new Set([null, 'bound']));
    expect(costly.messages.mean).toBe(rows.reduce((sum, { messages }) => sum + messages, 0) / 4);
    expect(endless).toMatchObject({ samples: 0, missing: 4 });
  });

  test('UTF-16 reads the same, and a sweep does not merge with a check', () => {
    const folder = scratch({ 'wide.csv': Buffer.from(`\ufeff${readFileSync(SWEEP[1], 'utf8')}`, 'utf16le') });
    expect(mergeFiles([SWEEP[0], join(folder, 'wide.csv')])).toEqual(mergeFiles(SWEEP));
    expect(() => mergeFiles([SWEEP[0], CHECK[1]])).toThrow(/check-2.json does not match .*sweep-1.csv/);
  });

  test.each([
    ['sweep', SWEEP],
    ['check', CHECK],
  ])('a damaged shard of a %s merges whole, or is refused in one line that names it', (kind, [first, second]) => {
    const path = join(scratch(), 'damaged');
    const intact = mergeFiles([first, second]);
    fc.assert(
      fc.property(damaged(readFileSync(second)), (bytes) => {
        writeFileSync(path, bytes);
        let merged;
        try {
          merged = mergeFiles([first, path]);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).toContain(path);
          expect(error.message).not.toMatch(/\p{Cc}/u);
          return;
        }
        // CSV has no checksum, so a figure that is changed into another is beyond any reader.
        if (kind === 'sweep') expect(summariseSweep(merged.sweep.rows).runs).toBe(6);
        else expect(merged).toEqual(intact);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('a journal', () => {
  const stamp = { fingerprint: 'v1-0123456789abcdef', shard: { index: 2, count: 3 } };
  const saved = new Map([
    [1, { rings: 5 }],
    [0, ['é\n']],
  ]);
  const bytes = readFileSync(sample('results.journal'));

  function resume(path, content) {
    writeFileSync(path, content);
    const journal = new Journal(path, stamp);
    if (!journal.claim()) return undefined;
    journal.add(2, 'new');
    journal.close();
    return journal.read();
  }

  test('of version 1 still resumes, for its own job alone', () => {
    const path = join(scratch(), 'journal');
    copyFileSync(sample('results.journal'), path);
    expect(new Journal(path, { ...stamp, shard: { index: 1, count: 3 } }).claim()).toBe(false);
    expect(readFileSync(path)).toEqual(bytes);
    expect(resume(path, bytes)).toEqual(new Map([...saved, [2, 'new']]));
  });

  test('cut at any byte keeps its whole lines, and takes new ones', () => {
    const path = join(scratch(), 'journal');
    const ends = [bytes.lastIndexOf('\n'), bytes.length];
    for (let length = 0; length <= bytes.length; length++) {
      const whole = [...saved].filter((_, line) => ends[line] <= length);
      expect(resume(path, bytes.subarray(0, length))).toEqual(new Map([...whole, [2, 'new']]));
    }
  });

  test('that is damaged never gives a result that was not saved', () => {
    const path = join(scratch(), 'journal');
    fc.assert(
      fc.property(damaged(bytes), (content) => {
        for (const [position, result] of resume(path, content) ?? [])
          expect(result).toEqual(saved.get(position) ?? 'new');
      }),
      { numRuns: 500 },
    );
  });
});

test('a fingerprint takes the versions that are installed, however deep, over those of the build', () => {
  const folder = scratch();
  const install = (name, version, dependency) => {
    const home = join(folder, 'node_modules/@ringleader', name);
    mkdirSync(join(home, 'dist'), { recursive: true });
    const dependencies = dependency ? { [`@ringleader/${dependency}`]: '*' } : {};
    writeFileSync(join(home, 'package.json'), JSON.stringify({ name: `@ringleader/${name}`, version, dependencies }));
    return join(home, 'dist');
  };
  const built = buildIn(join(root, 'apps/cli/dist'));
  expect(buildIn(join(root, 'packages/runtime/node/dist'))).toEqual(built);
  install('catalog', built.versions['@ringleader/catalog'], 'uk');
  install('uk', '9.9.9');
  expect(buildIn(install('node', '0.1.0', 'catalog')).versions).toEqual({
    ...built.versions,
    '@ringleader/uk': '9.9.9',
  });
});
