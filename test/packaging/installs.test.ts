import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { expect, inject, test } from 'vitest';
import { publishedPackages } from '../../scripts/packages.js';
import { copyWorkspace, run } from '../../scripts/release/working-copy.js';
import { root, scratch } from '../support/cli.js';
import { blocksOf, runExamples } from '../support/examples.js';
import { hasPython } from '../support/python.js';

const tarballs = Object.fromEntries(Object.entries(inject('tarballs')).map(([name, path]) => [name, `file:${path}`]));

// A user has Node and npm, with none of the workspace's tools, and no pnpm that works.
const onPath = process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules'));
const noPnpm = (folder) => (writeFileSync(join(folder, 'pnpm'), '#!/bin/sh\nexit 127\n', { mode: 0o755 }), folder);
const asUser = (command, cwd) =>
  run(command, cwd, { ...process.env, PATH: [noPnpm(scratch()), ...onPath].join(delimiter), NODE_PATH: undefined });

/** A new project with these dependencies. What they need in turn of `@ringleader/*` comes from the tarballs too. */
function install(dependencies) {
  const folder = scratch({ 'package.json': JSON.stringify({ type: 'module', dependencies, overrides: tarballs }) });
  asUser('npm install --no-audit --prefer-offline', folder);
  return folder;
}

const fromTarballs = (...names) => install(Object.fromEntries(names.map((name) => [name, tarballs[name]])));
const installedIn = (folder) => JSON.parse(asUser('npm query ":root *"', folder)).map(({ name }) => name);
const readme = (folder, name) => readFileSync(join(folder, 'node_modules', name, 'README.md'), 'utf8');

const USERS_ALGORITHM = `
  import type { Algorithm, Label } from '@ringleader/core';
  import { leastLabel } from '@ringleader/ring';

  export default {
    name: 'mine',
    rings: 'distinct',
    knows: [],
    termination: 'explicit',
    start({ label }, io) {
      io.send({ label, won: false });
      return { label };
    },
    receive({ label: own }, message, io) {
      const { label, won } = message;
      if (label !== own && label === leastLabel([label, own])) io.send(message);
      if (label === own && !won) io.elect(), io.send({ label, won: true });
      if (won) io.learn(label), io.halt();
    },
  } satisfies Algorithm<{ label: Label }, { label: Label; won: boolean }, never>;`;

function expectWorkingCommand(folder) {
  const ringleader = (words) => JSON.parse(asUser(`node_modules/.bin/ringleader ${words} --json`, folder));
  writeFileSync(join(folder, 'mine.ts'), USERS_ALGORITHM);
  expect(ringleader('run 3,1,3,2')).toMatchObject({ ok: true, leaders: [1] });
  expect(ringleader('check uk --up-to 3 --interleavings --jobs 2').ok).toBe(true);
  expect(ringleader('run 3,2,1,4 --algorithm ./mine.ts')).toMatchObject({ ok: true, algorithm: 'mine', leaders: [2] });
  // There are (n − 1)! rings of n distinct labels.
  expect(ringleader('check ./mine.ts --up-to 5 --jobs 2')).toMatchObject({ ok: true, rings: 1 + 1 + 2 + 6 + 24 });
  expect(ringleader('init idea').files).toContain(join('idea', 'types/ring/index.d.ts'));
  expect(ringleader('check idea/election.ts --up-to 3').ok).toBe(true);
  run('tsc -p idea', folder);
  expect(ringleader('init snake --python').files).toContain(join('snake', 'ringleader.py'));
  if (hasPython) expect(ringleader('check snake/election.py --up-to 3').ok).toBe(true);
  expect(ringleader('live 3,1,3')).toMatchObject({ ok: true, leaders: [1] });
  expect(ringleader('sweep --algorithm uk -n 4,8 --plot plot.svg')).toBeTruthy();
  expect(readFileSync(join(folder, 'plot.svg'), 'utf8')).toContain('<svg');
}

test('@ringleader/uk stands alone, and bundles to under 3.3 kB gzipped', () => {
  const folder = fromTarballs('@ringleader/uk');
  expect(installedIn(folder).sort()).toEqual(['@ringleader/core', '@ringleader/uk']);

  const page = readme(folder, '@ringleader/uk');
  const program = blocksOf(page).find(({ language }) => language === 'js').text;
  expect(program.trim().split('\n').length).toBeLessThanOrEqual(25);
  runExamples(page, folder);

  for (const [what, contents] of [
    ["the README's program", program],
    ['every export', "export * from '@ringleader/uk';"],
  ]) {
    const stdin = { contents, resolveDir: folder };
    const [bundle] = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles;
    const bytes = gzipSync(bundle.contents).length;
    console.log(`@ringleader/uk, ${what}: ${bytes} bytes gzipped`);
    expect(bytes).toBeLessThan(3300);
  }
});

test('the installed libraries run their READMEs, and their declarations compile', () => {
  const libraries = publishedPackages(root).filter(({ manifest }) => manifest.exports);
  const folder = fromTarballs(...libraries.map(({ manifest }) => manifest.name));
  for (const { manifest } of libraries) {
    const programs = blocksOf(readme(folder, manifest.name)).filter(({ language }) => language !== 'console');
    runExamples(programs.map(({ language, text }) => `~~~~${language}\n${text}~~~~\n`).join(''), folder);
  }

  const entries = libraries.flatMap(({ manifest }) =>
    Object.keys(manifest.exports).map((to) => join(manifest.name, to)),
  );
  writeFileSync(join(folder, 'mine.ts'), entries.map((entry) => `import '${entry}';`).join('\n') + USERS_ALGORITHM);
  const types = `--types node --typeRoots "${join(root, 'node_modules/@types')}"`;
  run(`tsc mine.ts --noEmit --strict --module nodenext ${types}`, folder);
});

test('@ringleader/node, installed alone, finds its worker', () => {
  const folder = fromTarballs('@ringleader/node');
  writeFileSync(join(folder, 'mine.ts'), USERS_ALGORITHM);
  writeFileSync(
    join(folder, 'main.js'),
    `import { runCheck } from '@ringleader/node/jobs';
     let threads = 0;
     process.on('worker', () => threads++);
     const builtIn = await runCheck({ algorithm: 'uk', upTo: 4, interleavings: true }, { jobs: 2 });
     const threaded = threads > 1;
     const mine = await runCheck({ algorithm: './mine.ts', upTo: 4 }, { jobs: 2 });
     console.log(builtIn.verdict, threaded, mine.verdict, mine.rings);`,
  );
  expect(asUser('node main.js', folder)).toBe('holds true holds 10\n');
  if (!hasPython) return;
  const inPython = JSON.stringify({ algorithm: join(root, 'examples/starter/election.py'), upTo: 4 });
  writeFileSync(
    join(folder, 'main.js'),
    `import { runCheck } from '@ringleader/node/jobs'; console.log((await runCheck(${inPython})).verdict);`,
  );
  expect(asUser('node main.js', folder)).toBe('holds\n');
});

test('the command works from its tarball, with no second copy of the libraries', () => {
  const folder = fromTarballs('ringleader');
  expect(installedIn(folder).filter((name) => name.startsWith('@ringleader/'))).toEqual([]);
  expectWorkingCommand(folder);
});

test('the command works from npm install git+file://', () => {
  const repository = scratch();
  copyWorkspace(root, repository);
  const folder = scratch({ 'package.json': '{}' });
  asUser(`npm install --no-audit --prefer-offline --allow-git=all "git+${pathToFileURL(repository)}"`, folder);
  expectWorkingCommand(folder);
});

test('a reader of Getting started installs the libraries from a fresh clone, and runs the example', () => {
  const home = scratch();
  const [clone, project] = ['my clone', 'my-project'].map((name) => join(home, name));
  copyWorkspace(root, clone);
  const blocks = blocksOf(readFileSync(join(clone, 'apps/docs/guide/getting-started.md'), 'utf8'));
  const command = blocks.find(({ text }) => text.startsWith('npm run install-into')).text;
  const example = blocks.find(({ language }) => language === 'js').text;
  asUser(command, clone);
  writeFileSync(join(project, 'elect.mjs'), example);
  expect(asUser('node elect.mjs', project)).toBe('true 1 32\n');

  // What is installed already follows the clone, although its version is the same and it is not asked for.
  appendFileSync(join(clone, 'packages/algorithms/uk/src/index.ts'), 'export const later = 7;\n');
  asUser('npm run install-into -- ../my-project ak', clone);
  for (const [words, complaint] of [
    ['../my-project', 'give a folder and some libraries'],
    ['examples uk', 'is in the clone'],
    ['../my-project/elect.mjs uk', 'is a file'],
    ['../my-project u_k', 'there is no @ringleader/u_k'],
  ]) {
    expect(() => asUser(`npm run install-into -- ${words}`, clone)).toThrow(complaint);
  }

  rmSync(clone, { recursive: true });
  asUser('npm ci --no-audit --prefer-offline', project);
  expect(asUser(`node -e "import('@ringleader/uk').then(({ later }) => console.log(later))"`, project)).toBe('7\n');
});

test('npm start works in a fresh clone, and sets up again only after a change', () => {
  const clone = scratch();
  copyWorkspace(root, clone);
  const start = () => asUser('npm start --silent -- run 3,1,3,2 --json 2>&1', clone);
  expect(start()).toMatch(/^Installing.*\nBuilding.*\n\{/);
  expect(existsSync(join(clone, 'apps/docs/node_modules'))).toBe(false);
  expect(JSON.parse(start()).leaders).toEqual([1]);
  appendFileSync(join(clone, 'packages/model/core/src/index.ts'), '// Changed.\n');
  expect(start()).toMatch(/^Building.*\n\{/);
});
