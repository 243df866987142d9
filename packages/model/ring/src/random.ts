import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Returns a whole number from 0 to `limit` − 1. */
export type Random = (limit: number) => number;

export const MAX_SEED = 2 ** 32 - 1;
/** Outputs that are thrown away, since the first ones for neighbouring seeds are alike. */
const WARM_UP = 16;

/** A seed of its own for one purpose, so that streams drawn from one user's seed are unrelated. */
export function deriveSeed(seed: number, ...purpose: readonly (string | number)[]): number {
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (const character of [seed, ...purpose].join('/')) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed | 0);
  for (let i = 0; i < WARM_UP; i++) generator.next();
  return (limit) => Math.floor(((generator.next() >>> 0) / 2 ** 32) * limit);
}

/** Shuffles in place. */
export function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = random(i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}
