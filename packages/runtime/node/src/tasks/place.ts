import { NoVerdict } from '@ringleader/core';
import { showRing, type Ring } from '@ringleader/ring';
import type { TaskContext } from '../pool/context.js';

/** Does some work that announces each ring as it comes to it, and names the ring if the work hangs or floods. */
export async function onRings<Result>(
  context: TaskContext,
  work: (announce: (ring: Ring) => void) => Result | Promise<Result>,
): Promise<Result> {
  let place: (() => string) | undefined;
  try {
    return await work((ring) => context.at((place = () => `on the ring ${showRing(ring)}`)));
  } catch (error) {
    throw error instanceof NoVerdict && place ? new NoVerdict(`${place()}, ${error.message}`) : error;
  }
}

/** The same, for one ring. */
export function onRing<Result>(
  ring: Ring,
  context: TaskContext,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  return onRings(context, (announce) => {
    announce(ring);
    return work();
  });
}
