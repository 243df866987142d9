import { createRandom, deriveSeed, type Random } from '@ringleader/ring';
import type { Peer } from './handshake.js';

/** Enough for the whole of a usual election, so that a seed repeats it. */
const SEEDED_DRAWS = 32;

/**
 * A node's random choices. A seed fixes only the first few: homonyms with one seed and one name would otherwise draw
 * alike for ever, and no randomised algorithm could part them.
 */
export function createCoins({ node, name }: Peer, seed: number | undefined): Random {
  const own = createRandom(deriveSeed(0, node));
  if (seed === undefined) return own;
  const seeded = createRandom(deriveSeed(seed, 'coins', name));
  let draws = 0;
  return (limit) => (draws++ < SEEDED_DRAWS ? seeded : own)(limit);
}
