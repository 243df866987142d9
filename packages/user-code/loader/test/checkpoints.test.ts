import { bundleSource, Program } from '@ringleader/loader';
import * as esbuild from 'esbuild';
import { expect, test } from 'vitest';

async function programOf(text, checkpoint) {
  const options = { esbuild, isProvided: () => false, checkpoints: true };
  const bundle = await bundleSource({ name: 'mine.ts', path: 'mine.ts', text }, options);
  return new Program(bundle, { require: () => undefined, checkpoint });
}

test.each([
  'while (x) {}',
  'for (;;);',
  'do x++; while (x);',
  'outer: for (;;) for (const y of [1]) continue outer;',
  'for (const y of { [Symbol.iterator]: () => ({ next: Object }) }) x++;',
  'for (;;) try { while (x) x++; } catch {}',
  'const twice = (n) => n && twice(n - 1) + twice(n - 1); twice(99);',
])('%s is stopped at a checkpoint, on its own line', async (loop) => {
  let passed = 0;
  const program = await programOf(`export default (x) => {\n  ${loop}\n};`, () => {
    if (++passed > 1000) throw new Error('stop');
  });
  const { exported } = program.copy();
  expect(() => exported(1)).toThrow(expect.toSatisfy((error) => program.locate(error) === 'mine.ts:2'));
});

test('checkpoints change no result, and the code stays strict', async () => {
  const text = `class Base { constructor(public n) {} }
    class Box extends Base { constructor(n) { super(n); } get twice() { return 2 * this.n; } }
    const pair = (a) => (b) => ({ a, b });
    let sum = 0;
    for (const key in pair(1)(2)) if (key === 'a') sum++; else while (sum < 5) sum += 2;
    export default [new Box(sum).twice, (function () { return this; })()];`;
  expect((await programOf(text)).copy().exported).toEqual([10, undefined]);
});
