import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { LAYERS, requireLayers } from '../scripts/imports/layout.js';
import { importRules } from '../scripts/imports/lint-rules.js';
import { root, scratch } from './support/cli.js';

function write(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

function library(folder, ...dependencies) {
  const name = `@ringleader/${folder.split('/').at(-1)}`;
  const named = dependencies.map((each) => [each === 'valibot' ? each : `@ringleader/${each}`, '*']);
  return {
    [`packages/${folder}/package.json`]: JSON.stringify({ name, dependencies: Object.fromEntries(named) }),
    [`packages/${folder}/src/index.ts`]: 'export {};',
  };
}

describe('dependency-cruiser', () => {
  const sources = LAYERS.map((layer) => `./packages/${layer}/*/src/index.ts`);
  const paths = { '@ringleader/live/tcp': ['./packages/engines/live/src/tcp.ts'], '@ringleader/*': sources };
  // The manifests declare too much, so that each import below breaks one rule and no other.
  const sound = {
    ...library('model/core', 'valibot'),
    ...library('model/ring', 'core', 'simulator'),
    ...library('mechanisms/lap', 'core', 'valibot'),
    ...library('algorithms/uk', 'core', 'ring', 'lap'),
    ...library('algorithms/ak', 'core', 'valibot', 'uk', 'judge'),
    ...library('model/judge', 'simulator'),
    ...library('engines/simulator', 'core', 'valibot', 'uk', 'lap'),
    ...library('engines/live', 'core'),
    ...library('studies/experiments', 'live', 'catalog'),
    ...library('runtime/catalog', 'uk'),
    ...library('runtime/node', 'catalog', 'uk'),
    'tsconfig.json': JSON.stringify({ compilerOptions: { paths } }),
    'node_modules/valibot/index.js': '',
    'node_modules/zod/mini.js': '',
    'apps/cli/src/program.ts': "import 'node:fs';",
    'apps/docs/package.json': '{ "name": "docs", "devDependencies": { "@ringleader/node": "*" } }',
    'apps/docs/src/generate/a.ts': "import '../../../cli/src/program.js';",
    'packages/algorithms/uk/src/a.ts': "import '@ringleader/ring'; import '@ringleader/lap'; import './index.js';",
    'packages/runtime/catalog/src/index.ts': "import '@ringleader/uk';",
    'packages/runtime/node/src/index.ts': "import 'node:fs'; import '@ringleader/catalog';",
    'packages/engines/live/src/tcp.ts': "export * from './tcp/dial.js';",
    'packages/engines/live/src/tcp/dial.ts': "import 'node:net';",
    'packages/engines/simulator/src/a.ts': "import '../src/index.js'; import 'valibot'; // With import 'node:fs'.",
  };
  const breaches = [
    ['one-way', 'an import from a higher layer', 'model/ring', "import '@ringleader/simulator';"],
    [
      'one-way',
      'an import of a type from a higher layer',
      'model/judge',
      "import type { A } from '@ringleader/simulator';",
    ],
    ['one-way reaches-out', 'an import of an app', 'runtime/node', "import '../../../../apps/cli/src/program.js';"],
    ['stands-alone', 'a third party in core', 'model/core', "import 'valibot';"],
    ['stands-alone', 'a third party in an algorithm', 'algorithms/ak', "import 'valibot';"],
    ['stands-alone', 'a third party in a mechanism', 'mechanisms/lap', "import 'valibot';"],
    ['stands-alone', 'an algorithm that uses another', 'algorithms/ak', "import '@ringleader/uk';"],
    ['stands-alone', 'an algorithm that uses the judge', 'algorithms/ak', "import '@ringleader/judge';"],
    ['names-algorithm', 'an engine that imports an algorithm', 'engines/simulator', "import '@ringleader/uk';"],
    ['names-algorithm', 'an engine that imports a mechanism', 'engines/simulator', "import '@ringleader/lap';"],
    [
      'names-algorithm one-way',
      'an engine that imports the catalog',
      'studies/experiments',
      "import '@ringleader/catalog';",
    ],
    ['names-algorithm', 'node going round the catalog', 'runtime/node', "import '@ringleader/uk';"],
    ['needs-node', 'a module of Node', 'engines/simulator', "import { join } from 'node:path';"],
    ['needs-node', 'a module of Node with no prefix', 'engines/simulator', "await import('fs');"],
    ['needs-node', 'TCP in the portable entry', 'engines/live', "export * from './tcp/dial.js';"],
    ['needs-node', 'TCP in a portable package', 'studies/experiments', "import '@ringleader/live/tcp';"],
    ['needs-node', 'the node package in the playground', '../apps/docs', "import '@ringleader/node';"],
    ['undeclared', "Node's types", 'engines/simulator', '/// <reference types="node" />'],
    ['undeclared', 'an undeclared package', 'engines/simulator', "import type { Ring } from '@ringleader/ring';"],
    ['undeclared', 'an undeclared third party', 'engines/simulator', "export * from 'zod/mini';"],
    ['undeclared', 'a package that is not installed', 'engines/simulator', "import 'nothing';"],
    ['reaches-out', 'a path into another package', 'engines/simulator', "import '../../../model/core/src/index.js';"],
    ['circle', 'a circle of files', 'engines/live', "import './back.js';"],
  ].map(([rules, what, folder, text], i) => ({ rules, what, text, path: join('packages', folder, `src/${i}.ts`) }));

  const workspace = mkdtempSync(join(tmpdir(), 'ringleader-'));
  let violations;
  beforeAll(() => {
    const back = { 'packages/engines/live/src/back.ts': `import './${breaches.length - 1}.js';` };
    write(workspace, { ...sound, ...back, ...Object.fromEntries(breaches.map(({ path, text }) => [path, text])) });
    const options = ['--config', join(root, '.dependency-cruiser.js'), '--output-type', 'json', 'packages', 'apps'];
    const { stdout } = spawnSync(join(root, 'node_modules/.bin/depcruise'), options, { cwd: workspace });
    ({ violations } = JSON.parse(stdout).summary);
  });
  afterAll(() => rmSync(workspace, { recursive: true }));

  test('passes the sound sources', () => expect(violations.filter(({ from }) => from in sound)).toEqual([]));

  test.each(breaches)('catches $what', ({ rules, path }) => {
    const broken = violations.filter(({ from }) => from === path).map(({ rule }) => `${rule.severity} ${rule.name}`);
    expect(broken.sort()).toEqual(rules.split(' ').map((name) => `error ${name}`));
  });
});

test('a package outside the layers is refused', () => {
  const workspace = write(scratch(), { ...library('model/core'), ...library('utils/ring') });
  expect(() => requireLayers(workspace)).toThrow('packages/utils/ring is in none of the layers');
});

describe('the linter', () => {
  const overrideConfig = [{ ...tseslint.configs.base, files: ['**/*.{ts,tsx}'] }, ...importRules(root)];
  const eslint = new ESLint({ cwd: root, overrideConfigFile: true, overrideConfig });
  async function complaints(filePath, text) {
    const [{ messages }] = await eslint.lintText(text, { filePath });
    return messages.map(({ message }) => message);
  }
  const inEngine = 'packages/engines/simulator/src/a.ts';

  test.each([
    [inEngine, 'const f = (process, { module: m }) => ({ process, global: m.process }); // As in U_k.'],
    [inEngine, "type Name = 'uk'; const trait = 'weak';"],
    ['packages/runtime/catalog/src/a.ts', "const name = 'uk';"],
    ['packages/runtime/node/src/a.ts', 'let timer: NodeJS.Timeout; process.exit();'],
    ['packages/engines/live/src/tcp.ts', "Buffer.from('');"],
    ['packages/engines/live/src/tcp/dial.ts', "Buffer.from('');"],
    ['packages/engines/simulator/test/a.test.ts', "process.cwd(); run('uk');"],
  ])('lets %s say %s', async (path, text) => expect(await complaints(path, text)).toEqual([]));

  test.each([
    [inEngine, "if (algorithm.name === 'ak') hurry();", 'names no algorithm'],
    [inEngine, 'say(`try U_k with ${k}`);', 'names no algorithm'],
    ['packages/runtime/node/src/a.ts', "find('uk');", 'names no algorithm'],
    [inEngine, 'const f = (process) => process; process.exit();', 'in a browser'],
    [inEngine, 'const tools = { setImmediate };', 'in a browser'],
    [inEngine, 'globalThis.process.exit();', 'in a browser'],
    [inEngine, 'let timer: NodeJS.Timeout;', 'in a browser'],
    [inEngine, 'let bytes: Buffer;', 'in a browser'],
    [inEngine, 'open(import.meta.dirname);', 'in a browser'],
    ['packages/algorithms/uk/src/a.ts', 'open(import.meta.dirname);', 'in a browser'],
    ['apps/docs/src/a.tsx', 'process.exit();', 'in a browser'],
  ])('stops %s from saying %s', async (path, text, complaint) => {
    expect(await complaints(path, text)).toEqual([expect.stringContaining(complaint)]);
  });
});

test('nothing reads the reference folder, which a clone lacks', () => {
  const pattern = String.raw`\.\./shared($|[^[:alnum:]_.-])|/shared/(spec|vectors|rings|baselines|cases)`;
  const readers = (cwd) => spawnSync('git', ['grep', '--no-index', '--exclude-standard', '-lE', pattern], { cwd });
  const files = { 'a.ts': `read('${['..', 'shared'].join('/')}');`, 'b.ts': "import '../shared.js';" };
  expect(String(readers(scratch(files)).stdout)).toBe('a.ts\n');
  expect(String(readers(root).stdout)).toBe('');
});
