// @module-tag slow
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { algorithmPackage, algorithms } from '@ringleader/catalog';
import * as core from '@ringleader/core';
import * as ring from '@ringleader/ring';
import { split } from 'shlex';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { ringleader, scratch } from '../../../test/support/cli.js';
import { hasPython } from '../../../test/support/python.js';

function typeErrors(folder) {
  const { config } = ts.readConfigFile(join(folder, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const diagnostics = [...errors, ...ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options))];
  return diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
}

test('the commands that it says to type next succeed', async () => {
  const cwd = scratch();
  const { code, stdout } = await ringleader(['init', "new/Ann's idea"], { cwd });
  expect(code).toBe(0);
  const next = stdout.match(/(?<=^ {2}ringleader ).*/gm).map((line) => ringleader([...split(line), '--json'], { cwd }));
  const [run, check] = await Promise.all(next);
  expect([run.json().ok, check.json().verdict]).toEqual([true, 'holds']);
});

test('the types are those of all that the libraries export, and they find slips', async () => {
  const cwd = scratch();
  await ringleader('init .', { cwd });
  const imports = Object.entries({ core, ring }).map(
    ([name, library]) => `export { ${Object.keys(library).join()} } from '@ringleader/${name}';`,
  );
  for (const { name } of algorithms)
    imports.push(`export { ${Object.keys(algorithmPackage(`@ringleader/${name}`))[0]} } from '@ringleader/${name}';`);
  writeFileSync(join(cwd, 'all.ts'), `${imports.join('\n')}\nconsole.log(1);`);
  expect(typeErrors(cwd)).toEqual([]);

  const starter = readFileSync(join(cwd, 'election.ts'), 'utf8');
  const slips = starter.replace('io.halt()', 'io.stop(self)').replace('label: self.label }', 'label: self.k }');
  writeFileSync(join(cwd, 'election.ts'), slips);
  expect(typeErrors(cwd)).toEqual([/'k'/, /'stop'/, /'self'/].map((name) => expect.stringMatching(name)));
});

test.each([
  ['its algorithm', (cwd) => writeFileSync(join(cwd, 'election.ts'), 'mine'), /election.ts exists already/],
  ['a link to nothing', (cwd) => symlinkSync('gone', join(cwd, 'tsconfig.json')), /tsconfig.json exists already/],
  ['a file called types', (cwd) => writeFileSync(join(cwd, 'types'), 'mine'), /cannot write .*types/],
  ['a link called types', (cwd) => symlinkSync('gone', join(cwd, 'types')), /cannot write .*types/],
])('writes nothing in a folder that has %s', async (_, prepare, message) => {
  const cwd = scratch();
  prepare(cwd);
  const before = readdirSync(cwd);
  const { code, stderr } = await ringleader('init .', { cwd });
  expect([code, readdirSync(cwd)]).toEqual([2, before]);
  expect(stderr).toMatch(message);
});

test("leaves a folder's other files alone, and takes no file's name for a folder", async () => {
  const cwd = scratch({ 'package.json': '{}' });
  mkdirSync(join(cwd, 'types'));
  writeFileSync(join(cwd, 'types/mine.d.ts'), 'mine');
  expect((await ringleader('init mine.ts', { cwd })).stderr).toContain('looks like a file');
  expect((await ringleader('init . --json', { cwd })).json().files).toContain('tsconfig.json');
  expect(readdirSync(cwd)).toEqual(['election.ts', 'package.json', 'tsconfig.json', 'types']);
  expect(readFileSync(join(cwd, 'types/mine.d.ts'), 'utf8')).toBe('mine');
});

test.runIf(hasPython)('with --python, the commands that it says to type next succeed', { tags: 'slow' }, async () => {
  const cwd = scratch();
  const { files, next } = (await ringleader('init new --python --json', { cwd })).json();
  expect(files).toEqual([join('new', 'election.py'), join('new', 'ringleader.py')]);
  for (const line of next) expect((await ringleader(split(line).slice(1), { cwd })).code).toBe(0);
});

describe('with --spec', { tags: 'slow' }, () => {
  const terms = {
    rings: 'unique',
    knows: ['k', 'bounds'],
    termination: 'implicit',
    links: 'two-way',
    params: { window: 2 },
  };
  const lab = (fields) => scratch({ 'lab.json': JSON.stringify({ name: 'Lab 1\ncoding: none', ...terms, ...fields }) });

  test.each([
    ['src/mine.ts', '', { synchronous: true }],
    ['mine.cjs', '', {}],
    ...(hasPython ? [['src/mine.py', '--python', { crashes: 1, weak: false, waives: ['resigned'] }]] : []),
  ])('writes %s, which has the terms and elects nobody', async (entry, option, fields) => {
    const cwd = lab({ entry: option ? ['other.ts', entry] : [entry, 'other.py'], ...fields });
    expect((await ringleader(`init . --spec lab.json ${option} --json`, { cwd })).json().files[0]).toBe(entry);
    const { stdout } = await ringleader(`check ${entry} --up-to 2`, { cwd });
    expect(stdout).toMatch(/unique label[^]*told k[^]*no-leader/);
    if (entry.endsWith('.ts')) expect(typeErrors(cwd)).toEqual([]);
  });

  test('refuses a language that the exercise does not take', async () => {
    const { code, stderr } = await ringleader('init . --spec lab.json --python', {
      cwd: lab({ entry: 'election.ts' }),
    });
    expect([code, stderr]).toEqual([2, expect.stringContaining('no entry in Python')]);
  });
});
