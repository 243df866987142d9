import type { Algorithm } from '@ringleader/core';
import { generateRing, showRing } from '@ringleader/ring';
import type { Setup } from '@ringleader/simulator';
import type { TaskContext } from '../pool/context.js';

/** A larger ring is tested only in part. */
const LARGEST_DRAWN = 128;

interface Named {
  readonly algorithm: string;
  readonly exercise?: object;
}

/**
 * For work that tests no purity. It refuses a user's file whose run depends on the values of its labels. The test loads
 * many copies of the file, after which V8 inlines none, so a long run must not be made in the same thread.
 */
export async function testLabels({ algorithm, exercise }: Named, setup: Setup, { parts }: TaskContext): Promise<void> {
  const code = parts.module(algorithm)?.loaded();
  if (!code) return;
  const { requireOrderOnly } = await import('@ringleader/purity');
  requireOrderOnly(exercise ? (await import('./under-exercise.js')).codeUnderExercise(code, exercise) : code, setup);
}

interface Cell extends Pick<Setup, 'k' | 'params'> {
  readonly name: string;
  readonly algorithm: Algorithm;
  readonly n: number;
}

/** The same for work on many rings, with one of about each size under each setting. */
export async function testLabelsOfCells(cells: readonly Cell[], context: TaskContext): Promise<void> {
  const tested = new Set<string>();
  for (const { name, algorithm, n: size, k, params } of cells) {
    const n = Math.min(size, LARGEST_DRAWN);
    const key = JSON.stringify([name, Math.floor(Math.log2(n)), k, params]);
    if (tested.has(key) || !context.parts.module(name)) continue;
    tested.add(key);
    const ring = generateRing(algorithm.rings === 'distinct' ? 'distinct' : 'unique', { n, k });
    context.at(() => `on the ring ${showRing(ring)}`);
    await testLabels({ algorithm: name }, { algorithm, ring, k, params }, context);
  }
}
