import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratch } from '../../../../test/support/cli.js';
import { withBundles } from '../src/users/bundles.js';
import { createUserParts } from '../src/users/parts.js';

/** A channel is the smallest part. Each case works out the name "ok" in its own way. */
const named = (name) => `{ name: ${name}, faults: () => [] }`;
const exporting = (name) => `export default ${named(name)};`;
const importing = (path) => `import { ok } from '${path}';\n${exporting('ok')}`;
const OK = "export const ok = 'ok';";
const OK_COMMONJS = "exports.ok = 'ok';";
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

/** Writes the files, of which `{ link }` is a symbolic link, and returns the path of the first. */
function write(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (Object.hasOwn(content, 'link')) symlinkSync(content.link, join(folder, name));
    else writeFileSync(join(folder, name), content);
  }
  return join(folder, Object.keys(files)[0]);
}

const partsFor = async (path) => createUserParts((await withBundles({ uses: [path] })).bundles);
const load = async (path) => (await partsFor(path)).channel(path);

const LOADS = {
  'enums and namespaces': {
    'a.ts': `enum E { ok } const enum C { Z } namespace N { export const ok = E[C.Z]; } ${exporting('N.ok')}`,
  },
  'decorators and parameter properties': {
    'a.ts': `const mark = (target: any, key: string) => { target.marked = key; };
      class K { constructor(public o: string) {} @mark k() {} } ${exporting("new K('o').o + (K.prototype as any).marked")}`,
  },
  'types that are imported and passed on as if they were values': {
    'a.ts': `import { Algorithm } from '@ringleader/core'; import { T } from './absent'; ${importing('./b')}`,
    'b.ts': "export { T, ok } from './c';",
    'c.ts': `export type T = 1; ${OK}`,
  },
  'no extension, and a folder': { 'a.js': importing('./b'), 'b.ts': "export * from './c';", 'c/index.mjs': OK },
  '.js for .ts': { 'a.ts': importing('./b.js'), 'b.ts': OK },
  '.mjs for .mts': { 'a.mts': importing('./b.mjs'), 'b.mts': OK },
  'module.exports in a package of modules': {
    'a.js': `module.exports = ${named("require('./b').ok")};`,
    'b.js': OK_COMMONJS,
    'package.json': '{ "type": "module" }',
  },
  'modules in a CommonJS package': { 'a.cjs': importing('./b.js'), 'b.js': OK, 'package.json': '{"type":"commonjs"}' },
  'module.exports in .mjs': { 'a.mjs': `import { ok } from './b.mjs'; module.exports = ${named('ok')};`, 'b.mjs': OK },
  'module.exports beside an export': { 'a.js': `export const x = 1; module.exports = ${named("'ok'")};` },
  'export =': { 'a.cts': `import b = require('./b'); export = ${named('b.ok')};`, 'b.ts': OK },
  'exports.default': { 'a.cjs': `exports.default = ${named("'ok'")};` },
  'a stale .js beside each .ts that TypeScript imports': {
    'a.ts': `import { o } from './b'; import { k } from './c.js'; import { d } from './d'; import { e } from './e.mjs';
      ${exporting('o + k + d + e')}`,
    'b.ts': "export const o = 'o';",
    'c.ts': "export const k = 'k';",
    'd/index.ts': "export const d = '';",
    'e.mts': "export const e = '';",
    ...Object.fromEntries(['b.js', 'b.mjs', 'c.js', 'd/index.js', 'e.mjs'].map((name) => [name, 'stale!'])),
  },
  'the .js that JavaScript imports, beside a .ts': { 'a.js': importing('./b.js'), 'b.js': OK, 'b.ts': 'other!' },
  'a .js with no .ts': { 'a.ts': importing('./b'), 'b.js': OK },
  "a compiler's CommonJS, whole as in Node": {
    'a.mjs': `import all from './b.cjs'; import { o } from './c.js'; ${exporting('o + all.default')}`,
    'b.cjs': "exports.__esModule = true; exports.default = 'k'; exports.o = 'o';",
    'c.js': "import all from './b.cjs'; export const { o } = all;",
  },
  "a compiler's CommonJS with no default, from TypeScript": {
    'a.ts': `import all from './b.cjs'; ${exporting('all.ok')}`,
    'b.cjs': `exports.__esModule = true; ${OK_COMMONJS}`,
  },
  "a compiler's CommonJS, from TypeScript": {
    'a.ts': `import ok from './b.cjs'; ${exporting('ok')}`,
    'b.cjs':
      "exports.__esModule = true; exports.default = 'ok';\n//# sourceMappingURL=data:application/json;base64,e30=",
  },
  JSON: {
    'a.mjs': `import all from './b.json' with { type: 'json' }; import { k } from './c.json'; ${exporting('all.o + k')}`,
    'b.json': '\ufeff{ "o": "o" }',
    'c.json': '{ "k": "k" }',
  },
  'a shebang, a BOM and CRLF': { 'a.js': `\ufeff#!/usr/bin/env node\r\nimport.meta.url;\r\n${exporting("'ok'")}\r\n` },
  'UTF-16, in either byte order': {
    'a.ts': utf16(`import { o } from './b'; import { k } from './c.json';\r\n${exporting('o + k')}`),
    'b.js': utf16("export const o = 'o';").swap16(),
    'c.json': utf16('{ "k": "k" }'),
  },
  'odd extensions': { 'a.txt': importing('./b.rules'), 'b.rules': OK },
  'no extension at all': { a: exporting("'ok'") },
  'odd names': { 'é #1 100%?/it\'s "a".js': importing('./b $&.js'), 'é #1 100%?/b $&.js': OK },
  'a symbolic link': { 'a.js': { link: 'real/a.js' }, 'real/a.js': importing('./b.js'), 'real/b.js': OK },
  'one file by two paths': {
    'a.js': `import { box } from './b.js'; import { box as same } from './c.js'; ${exporting("box === same && 'ok'")}`,
    'b.js': 'export const box = {};',
    'c.js': { link: 'b.js' },
  },
  'a cycle of imports': { 'a.js': `export const o = 'o'; ${importing('./b.js')}`, 'b.js': `import './a.js'; ${OK}` },
  'an odd tsconfig.json': {
    'a.ts': `import { T } from './absent'; ${importing('./b')}`,
    'b.ts': OK,
    'tsconfig.json': '{ "extends": "gone", "compilerOptions": { "verbatimModuleSyntax": true, "target": "es3" } }',
  },
  'a broken tsconfig.json': { 'a.ts': importing('./b'), 'b.ts': OK, 'tsconfig.json': '{ "compilerOp' },
  'a broken package.json': { 'a.ts': importing('./b.ts'), 'b.ts': OK, 'package.json': '{ "na' },
  'a package that denies its side effects': {
    'a.js': `import { box } from './b.js'; import './c.js'; ${exporting('box.name')}`,
    'b.js': 'export const box = {};',
    'c.js': "import { box } from './b.js'; box.name = 'ok';",
    'package.json': '{ "sideEffects": false, "browser": { "./b.js": false } }',
  },
  node_modules: {
    'a.js': `import { o } from 'new'; import old from 'old'; ${exporting('o + old()')}`,
    'node_modules/new/package.json': '{ "type": "module", "exports": { "import": "./main.js" } }',
    'node_modules/new/main.js': "export const o = 'o';",
    'node_modules/old/index.js': "try { require('optional'); } catch {} module.exports = () => 'k';",
  },
  'a missing file that is never required': { 'a.js': `if (Math.PI < 3) require('./absent'); ${exporting("'ok'")}` },
  "Node's modules": {
    'a.js': `import path, { basename } from 'node:path'; import * as os from 'os';
      ${exporting("os.EOL && path.basename('/o') + basename('/') + require('path').basename('/k')")}`,
  },
  "ringleader's libraries": {
    'a.js': `import * as core from '@ringleader/core'; import { makeRing } from '@ringleader/ring';
      ${exporting("core.NoRule && makeRing(['ok']).names[0]")}`,
  },
  'import.meta and __dirname, for each file': {
    'a.js': `import { ok } from './sub/b.js'; ${exporting("import.meta.url.endsWith('/a.js') && __filename === import.meta.filename && ok")}`,
    'sub/b.js': `import { readFileSync } from 'node:fs'; import { fileURLToPath } from 'node:url';
      const __filename = fileURLToPath(import.meta.url);
      export const ok = __dirname === import.meta.dirname && __filename.endsWith('b.js') && readFileSync(__dirname + '/c', 'utf8');`,
    'sub/c': 'ok',
  },
  'import.meta.resolve and require.resolve': {
    'a.js': exporting("import.meta.resolve('./b.js').endsWith(require.resolve('./b.js')) && 'ok'"),
    'b.js': '',
  },
  createRequire: {
    'a.mjs': `import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);
${exporting("require('./b.cjs').ok")}`,
    'b.cjs': OK_COMMONJS,
  },
  'a name that is worked out': {
    'a.js': importing('./sub/b.js'),
    'sub/b.js':
      "const name = 'c'; void import(`./${name}.js`); export const ok = require('./' + name).ok && require(`./${name}.js`).ok;",
    'sub/c.js': OK_COMMONJS,
    'sub/unrelated.js': 'not even code',
  },
};

test.each(Object.entries(LOADS))('%s', async (_, files) => {
  expect((await load(write(files))).name).toBe('ok');
});

test.each([
  [{ 'a.ts': '\nlet = =' }, /a\.ts failed to load: Unexpected "=" \(at .*a\.ts:2\)$/],
  [{ 'a.ts': importing('./b'), 'b.ts': '\n\n{' }, /a\.ts failed to load: .* \(at .*b\.ts:3\)$/],
  [{ 'a.ts': importing('./absent') }, /failed to load: cannot find the module '\.\/absent' \(at .*a\.ts:1\)$/],
  [{ 'a.js': "import 'node:absent';" }, /failed to load: cannot find the module 'node:absent'/],
  [{ 'a.js': "require('./absent');" }, /failed to load: Cannot find module '.*absent' \(at .*a\.js:1\)$/],
  [{ 'a.js': importing('./b.js'), 'b.js': 'export {};' }, /No matching export in "[^:]*b\.js" for import "ok"/],
  [{ 'a.js': `await 1; ${exporting("'ok'")}` }, /failed to load: top-level await is not supported \(at .*a\.js:1\)$/],
  [{ 'a.cjs': '\nwith (Math) PI;' }, /failed to load: .*strict mode \(at .*a\.cjs:2\)$/],
  [{ 'a.cjs': '\nundeclared = 1;' }, /failed to load: undeclared is not defined \(at .*a\.cjs:2\)$/],
  [{ 'a.js': OK }, /has no default export/],
  [{ 'a.js': '' }, /has no default export/],
  [{ 'a.js': 'export default {};' }, /"name" is missing/],
  [{ 'a.js': { link: 'absent' } }, /cannot read .*a\.js: no such file/],
])('%j is refused', async (files, reason) => {
  await expect(load(write(files))).rejects.toThrow(reason);
});

test('a file is imported by its URL', async () => {
  const url = pathToFileURL(write({ 'é #1/b.js': OK }));
  expect((await load(write({ 'a.js': importing(url) }))).name).toBe('ok');
});

test('the files that were loaded are known, even those that Node loaded', async () => {
  const path = write({
    'a.js': `import './b.json'; require(require('path').join(__dirname, 'c.cjs')); ${LOADS.createRequire['a.mjs']}`,
    'b.json': '1',
    'b.cjs': OK_COMMONJS,
    'c.cjs': '',
  });
  const parts = await partsFor(path);
  parts.channel(path);
  const names = (inputs) => inputs.map((input) => input.path.split('/').at(-1));
  expect(names(parts.module(path).program.bundle.inputs)).toEqual(['a.js', 'b.json', 'b.cjs']);
  expect(names(parts.loadedFiles())).toEqual(['a.js', 'b.json', 'b.cjs', 'c.cjs']);
  expect(parts.module('uk')).toBeUndefined();
});

test("bundling leaves no process, and spares the calling program's own esbuild", async () => {
  const { context } = await import('esbuild');
  const theirs = await context({ stdin: { contents: '1' }, write: false });
  const started = [];
  const note = ({ process: child }) => started.push(new Promise((resolve) => child.on('exit', resolve)));
  subscribe('child_process', note);
  await load(write({ 'a.js': exporting("'ok'") }));
  unsubscribe('child_process', note);
  expect(await Promise.all(started)).toHaveLength(1);
  expect((await theirs.rebuild()).errors).toEqual([]);
  await theirs.dispose();
});
