import type { Setup } from '@ringleader/simulator';
import { keptBetweenUnits, type TaskContext } from '../pool/context.js';

/** A sweep or a search meets the same size and setting many times, and a test of each would take longer than its runs. */
const keptTests = keptBetweenUnits<Set<string>>();

/** Sizes within about a fifth of each other count as one. */
const keyOf = (name: string, { ring, k, params }: Setup): string =>
  JSON.stringify([name, Math.floor(4 * Math.log2(ring.ranks.length)), k, params]);

/**
 * For work that tests no purity. It gives a test which refuses a user's file whose run depends on the values of its
 * labels. A built-in algorithm passes at once.
 */
export async function labelTestFor(
  { algorithm: name, exercise }: { readonly algorithm: string; readonly exercise?: object },
  context: TaskContext,
): Promise<(setup: Setup) => void> {
  const module = context.parts.module(name);
  if (!module) return () => undefined;
  const { requireOrderOnly } = await import('@ringleader/purity');
  const terms = exercise && (await import('./under-exercise.js'));
  const tested = keptTests(context, () => new Set());
  return (setup) => {
    if (tested.has(keyOf(name, setup))) return;
    const code = module.loaded();
    requireOrderOnly(terms ? terms.codeUnderExercise(code, exercise) : code, setup);
    tested.add(keyOf(name, setup));
  };
}

/** Has `onRing` test the first ring that it hears of, with these settings. */
export function testingFirst(
  onRing: (ring: Setup['ring']) => void,
  test: (setup: Setup) => void,
  settings: Omit<Setup, 'ring'>,
): (ring: Setup['ring']) => void {
  let isFirst = true;
  return (ring) => {
    onRing(ring);
    if (isFirst) test({ ...settings, ring });
    isFirst = false;
  };
}
