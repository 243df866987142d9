import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { formatSweep, parseSweep } from '@ringleader/experiments';
import { runScenario } from '@ringleader/node';
import { runCheck, runSweep } from '@ringleader/node/jobs';
import { checkOutputs, sealed, writeOutput } from '@ringleader/node/outputs';
import { makeRing } from '@ringleader/ring';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { root, scratch } from '../../../../test/support/cli.js';
import { kindOfFile } from '../src/files/kinds.js';
import { fillOutput } from '../src/files/outputs.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const sample = (name) => read(root, 'fixtures/outputs/0.1.0', name);
const TRACE = sealed('trace', sample('trace.jsonl'));
const NEW = '{"end":0}\n';
const trace = (...path) => ({ kind: 'trace', path: join(...path) });

describe('kinds', () => {
  const samples = globSync('*/*', { cwd: join(root, 'fixtures/outputs') });
  const kindOf = (name) => /\/([a-z]+)/.exec(name)[1];

  test.each(globSync('*', { cwd: join(root, 'fixtures/digests') }))(
    'the digest of the stored %s still matches',
    (name) => {
      expect(kindOfFile(join(root, 'fixtures/digests', name))).toBe(name.split('.')[0]);
    },
  );

  // Checks and feedback have had a digest from the start.
  test.each(samples.filter((name) => !/check|feedback/.test(name)))(
    '%s has no digest, so it takes overwrite',
    async (name) => {
      const output = {
        kind: kindOf(name),
        path: join(scratch({ file: read(root, 'fixtures/outputs', name) }), 'file'),
      };
      await expect(writeOutput(output, NEW)).rejects.toThrow(/left alone.*overwrite/);
      await writeOutput({ ...output, overwrite: true }, NEW);
      expect(read(output.path)).toBe(sealed(output.kind, NEW));
    },
  );

  test.each(samples.filter((name) => !/sweep|marks/.test(name)))(
    '%s, with a digest, is replaced by its own kind alone, whatever its line ends',
    async (name) => {
      const text = sealed(kindOf(name), read(root, 'fixtures/outputs', name)).replaceAll('\n', '\r\n');
      const path = join(scratch({ file: text }), 'file');
      for (const kind of new Set(samples.map(kindOf).filter((kind) => kind !== kindOf(name)))) {
        await expect(writeOutput({ kind, path }, NEW)).rejects.toThrow('left alone');
      }
      expect(read(path)).toBe(text);
      await writeOutput({ kind: kindOf(name), path }, NEW);
      expect(read(path)).toBe(sealed(kindOf(name), NEW));
    },
  );

  test.each(['trace', 'diagram', 'plot', 'shiviz', 'promela'])('a change at any place in a %s is noticed', (kind) => {
    const [text, path] = [sealed(kind, NEW), join(scratch(), 'file')];
    for (let at = 0; at < text.length; at++) {
      for (const changed of [
        text.slice(0, at) + text.slice(at + 1),
        `${text.slice(0, at + 1)}x${text.slice(at + 1)}`,
      ]) {
        writeFileSync(path, changed);
        expect(kindOfFile(path)).toBeUndefined();
      }
    }
  });

  test.each([
    ['an algorithm', 'export default {};'],
    ['a ring', '3,1,2\n'],
    ['a blank line', '\n'],
    ['a mark of byte order', '\ufeff'],
    ['a logo', read(root, 'apps/docs/public/logo.svg')],
    ['a chart', '<svg xmlns="http://www.w3.org/2000/svg" role="img"><title>time against n</title><rect /></svg>'],
    ['a diagram saved by an editor', `<?xml version="1.0"?>\n${sample('diagram-ring.svg')}`],
    ['a table of runs', 'run,algorithm,n,messages\n1,uk,4,20\n'],
    ["marks with a teacher's column", sample('marks.csv').replace('\n', ',comment\n')],
    ["another tool's log", '(?<host>\\S*) (?<clock>{.*})\\n(?<event>.*)\n\np0 {"p0":1}\nInitialization Complete\n'],
    ['other JSON', '{"format":"ringleader"}'],
  ])('%s is of no kind', (_, text) => {
    expect(kindOfFile(join(scratch({ file: text }), 'file'))).toBeUndefined();
  });
});

describe('names', () => {
  test('a symbolic link stays, even one that leads nowhere yet, and so do permissions', async () => {
    const folder = scratch({ old: TRACE });
    chmodSync(join(folder, 'old'), 0o660);
    for (const target of ['old', 'absent']) {
      symlinkSync(target, join(folder, `to-${target}`));
      await writeOutput(trace(folder, `to-${target}`), NEW);
      expect([lstatSync(join(folder, `to-${target}`)).isSymbolicLink(), read(folder, target)]).toEqual([
        true,
        sealed('trace', NEW),
      ]);
    }
    expect(statSync(join(folder, 'old')).mode & 0o777).toBe(0o660);
  });

  test('two names for one file are seen through', () => {
    const folder = scratch({ input: TRACE, empty: '' });
    linkSync(join(folder, 'input'), join(folder, 'hard'));
    linkSync(join(folder, 'empty'), join(folder, 'twin'));
    symlinkSync('absent', join(folder, 'soft'));
    symlinkSync('.', join(folder, 'here'));
    symlinkSync('loop', join(folder, 'loop'));
    expect(() => checkOutputs([trace(folder, 'hard')], [join(folder, 'input')])).toThrow('is an input');
    for (const names of [
      ['empty', 'twin'],
      ['absent', 'soft'],
      ['absent', 'here/absent'],
    ]) {
      expect(() => checkOutputs(names.map((name) => trace(folder, name)))).toThrow('the same file');
    }
    expect(() => checkOutputs([trace(folder, 'loop')])).toThrow(/cannot write .*symbolic links/);
  });

  test('a file that appears during the work is left alone', async () => {
    const folder = scratch();
    const filling = fillOutput(trace(folder, 'late'), () => writeFileSync(join(folder, 'late'), 'mine'));
    await expect(filling).rejects.toThrow('left alone');
    expect([readdirSync(folder), read(folder, 'late')]).toEqual([['late'], 'mine']);
  });
});

test('the library keeps a file as the command does, and restart deletes no stranger in place of a journal', async () => {
  const files = { mine: 'mine', 'a.journal': 'Dear diary', a: sample('check.json'), sweep: sample('sweep.csv') };
  const folder = scratch(files);
  const at = (name) => ({ out: join(folder, name), restart: true });
  for (const work of [
    () => runScenario({ algorithm: 'uk', ring: makeRing([2, 1]) }, { trace: join(folder, 'mine') }),
    () => runSweep({ algorithms: ['uk'], n: [4] }, at('mine')),
    () => runCheck({ algorithm: 'uk', upTo: 2 }, at('a')),
    () => runCheck({ algorithm: 'uk', upTo: 2 }, at('sweep')),
  ]) {
    await expect(work()).rejects.toThrow('left alone');
  }
  expect(Object.fromEntries(readdirSync(folder).map((name) => [name, read(folder, name)]))).toEqual(files);
});

test("a sweep may have its parameters' columns, but restart spares one to which a user has added a column, or changed a cell", async () => {
  const sweep = formatSweep(parseSweep({ name: 'old', text: read(root, 'fixtures/results/sweep-params-1.csv') }));
  const ours = { sweep, empty: sweep.replace(/\n.*/s, '\n') };
  const theirs = {
    last: sweep.replaceAll('\n', ',note\n'),
    first: sweep.replace(/^(?=.)/gm, 'note,'),
    namesake: sweep.replaceAll('\n', ',time\n'),
    untitled: sweep.replace(/\n$/, ',slow\n'),
    edited: sweep.replace('holds', 'undecided'),
    plain: sample('sweep.csv').replace('\n', ',window\n'),
  };
  const folder = scratch({ ...ours, ...theirs });
  const restart = (name) => runSweep({ algorithms: ['uk'], n: [4] }, { out: join(folder, name), restart: true });
  for (const [name, text] of Object.entries(theirs)) {
    await expect(restart(name)).rejects.toThrow('is not the result of a sweep as ringleader writes it');
    expect(read(folder, name)).toBe(text);
  }
  for (const name of Object.keys(ours)) expect(kindOfFile(join(folder, name))).toBe('sweep');
});

test('a draft is cleared only if its process was on this host and has ended', async () => {
  const folder = scratch();
  const { pid: ended } = spawnSync('true');
  await fillOutput(trace(folder, 'first'), () => {
    const [running] = readdirSync(folder);
    const [, host] = running.split('-');
    const [abandoned, elsewhere] = [host, '0'.repeat(12)].map((at) => `.ringleader-${at}-${ended}-${randomUUID()}.tmp`);
    for (const name of [abandoned, elsewhere]) writeFileSync(join(folder, name), 'part');
    checkOutputs([trace(folder, 'second')]);
    expect(readdirSync(folder).sort()).toEqual([running, elsewhere].sort());
  });
});
