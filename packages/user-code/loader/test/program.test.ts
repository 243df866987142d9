import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bundleSource, Program } from '@ringleader/loader';
import * as esbuild from 'esbuild';
import { expect, test, vi } from 'vitest';
import { scratch } from '../../../../test/support/cli.js';

const clock = { now: () => 1 };

/** The program of the first file. Its host has the modules `clock` and `other`. */
async function programOf(files) {
  const dirname = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dirname, name), text);
  const read = (path) => ({ name: basename(path), path, text: files[basename(path)], meta: { dirname } });
  const isProvided = (name) => name === 'clock' || name === 'other';
  const bundle = await bundleSource(read(join(dirname, Object.keys(files)[0])), { esbuild, isProvided, read });
  return new Program(structuredClone(bundle), { require: () => clock });
}

function thrownBy(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
}

const COUNTERS = {
  'main.ts': `import { next } from './module.js';
    import common from './common.cjs';
    import data from './data.json';
    let count: number = 0;
    export default () => [++count, next(), common.next(), ++data.count];`,
  'module.js': 'let count = 0;\nexport const next = () => ++count;',
  'common.cjs': 'const box = { count: 0 };\nexports.next = () => ++box.count;\nreturn;',
  'data.json': '{ "count": 0 }',
};

test('copies share no module of any kind', async () => {
  const program = await programOf(COUNTERS);
  const [first, second] = [program.copy(), program.copy()];
  first.exported();
  expect([first.exported(), second.exported()]).toEqual([Array(4).fill(2), Array(4).fill(1)]);
});

test('variables have the names that the user wrote, and can be read and set', async () => {
  const copy = (await programOf(COUNTERS)).copy();
  const variables = Object.fromEntries(copy.variables().map((each) => [`${each.name} ${each.place}`, each]));
  expect(Object.keys(variables)).toEqual([
    'count module.js:1',
    'next module.js:2',
    'common main.ts:2',
    'data.json data.json:1',
    'count main.ts:4',
    'default main.ts:5',
    'box common.cjs:1',
  ]);
  variables['count main.ts:4'].set(10);
  variables['count module.js:1'].set(20);
  variables['box common.cjs:1'].set({ count: 30 });
  expect(copy.exported()).toEqual([11, 21, 31, 1]);
  expect(variables['count module.js:1'].get()).toBe(21);
});

test('every form of declaration is listed, and nothing of the host or the compiler', async () => {
  const program = await programOf({
    'main.ts': `import { now } from 'clock'; import * as all from './b.js';
      const { a, b: [c = 1, ...d] } = { a: 1, b: [] }, value = 1, require_it = 1, é$ = 1, x2 = 1;
      class K {} enum E { A } async function f() {} for (var i = 0; i < 1; i++);
      export default [now, all, a, c, d, value, require_it, é$, x2, K, E, f, import.meta, () => require('./c.cjs')];`,
    'b.js': 'export {};',
    'c.cjs': 'let later = 1; exports.later = later;',
  });
  const variables = program.copy().variables();
  expect(variables.map(({ name }) => name).join(' ')).toBe(
    'import.meta a c d value require_it é$ x2 K E f i default later',
  );
  expect(variables.at(-1).get()).toBeUndefined();
});

test("the host's modules are noted as they are handed over, and are looked into at each use", async () => {
  const program = await programOf({
    'main.js': "import { now } from 'clock'; export default [() => now(), () => require('other')];",
  });
  const [now, later] = program.copy().exported;
  expect([...program.hostModules]).toEqual([['clock', clock]]);
  later();
  expect([...program.hostModules.keys()]).toEqual(['clock', 'other']);
  vi.spyOn(clock, 'now').mockReturnValueOnce(2);
  expect(now()).toBe(2);
});

test('an async function goes on through `then`', async () => {
  const { exported } = (await programOf({ 'main.js': 'export default async () => { await 1; };' })).copy();
  const then = vi.spyOn(Promise.prototype, 'then').mockReturnValue(undefined);
  exported();
  const { length } = then.mock.calls;
  then.mockRestore();
  expect(length).toBe(1);
});

test("CommonJS is strict, and an error is placed at its innermost line in each browser's stack", async () => {
  const program = await programOf({
    'main.ts': "import { bump } from './bump.cjs';\n\nexport default () => bump(Object.freeze({ hops: 0 }));",
    'bump.cjs': '\nexports.bump = (message) => { [1].forEach(() => message.hops++); };',
  });
  const error = thrownBy(program.copy().exported);
  expect(program.locate(error)).toBe('bump.cjs:2');
  const frames = error.stack.match(/ringleader-bundle:main\.ts:\d+:\d+/g);
  const elsewhere = 'check@https://example.org/worker.js:3:4';
  expect(program.locate({ stack: `forEach@[native code]\nbump@${frames[0]}\n${elsewhere}\n` })).toBe('bump.cjs:2');
  expect(program.locate({ stack: `${elsewhere}\n@${frames.at(-1)}` })).toBe('main.ts:3');
  expect([program.locate(new Error('ours')), program.locate({})]).toEqual([undefined, undefined]);
});
