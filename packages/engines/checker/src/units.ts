import { InputError, type Assumptions } from '@ringleader/core';
import { estimateRings, forEachRing, ringOfRanks, type Ring, type RingFamily } from '@ringleader/ring';
import { mention } from '@ringleader/text';
import type { Approach } from './approach.js';
import type { CheckOptions } from './options.js';

const MAX_SIZE = 64;
const MAX_RINGS = 1e10;
const UNITS_PER_SIZE = 256;
const MAX_RINGS_PER_UNIT = 1000;

/** A stretch of the rings of one size, in their fixed order. With `options.ring`, the one unit is that ring. */
export interface CheckUnit {
  readonly n: number;
  readonly first: readonly number[];
  readonly count: number;
  /** Its place among the units of its size, and roughly how many those are. */
  readonly index: number;
  readonly of: number;
}

interface OfClass {
  readonly assumptions: Pick<Assumptions, 'rings'>;
}

export function familyOf({ assumptions }: OfClass, { k, labels }: CheckOptions): RingFamily {
  return { rings: assumptions.rings, k, labels };
}

export function sizesOf({ upTo, bounds }: CheckOptions): number[] {
  if (upTo === undefined)
    throw new InputError(
      `say what to check: ${mention({ upTo: 'N' })} for every ring, or ${mention({ ring: 'RING' })} for one`,
    );
  if (upTo > MAX_SIZE) throw new InputError(`${mention('upTo')} is limited to ${MAX_SIZE}`);
  return Array.from({ length: upTo }, (_, i) => i + 1).filter((n) => !bounds || (bounds.min <= n && n <= bounds.max));
}

/** Roughly how many rings a check goes through. One that is past the limit is refused. */
export function estimateCheck(approach: OfClass, options: CheckOptions): number {
  if (options.ring) return 1;
  let rings = 0;
  for (const n of sizesOf(options)) {
    rings += estimateRings(n, familyOf(approach, options));
    if (rings > MAX_RINGS) {
      throw new InputError(
        `that is over the limit of ten thousand million rings; use ${mention({ upTo: n - 1 })}, ` +
          `or cut the class with ${mention('k')} or ${mention('labels')}`,
      );
    }
  }
  return rings;
}

/** The units of a check, smallest rings first. They depend on the approach and the options alone. */
export function* planUnits(approach: Approach, options: CheckOptions): Generator<CheckUnit> {
  estimateCheck(approach, options);
  if (options.ring) {
    yield { n: options.ring.ranks.length, first: [], count: 1, index: 0, of: 1 };
    return;
  }
  const family = familyOf(approach, options);
  for (const n of sizesOf(options)) {
    const rings = estimateRings(n, family);
    const most = Math.min(MAX_RINGS_PER_UNIT, Math.ceil(rings / UNITS_PER_SIZE));
    for (let [first] = stretchFrom(n, family, 0), index = 0; first; index++) {
      const [next, count] = stretchFrom(n, family, most, first);
      yield { n, first, count, index, of: Math.ceil(rings / most) };
      first = next;
    }
  }
}

/** Passes over up to `most` rings. Returns the ring after them, if there is one, and how many there were. */
function stretchFrom(n: number, family: RingFamily, most: number, from?: number[]): [number[] | undefined, number] {
  let next: number[] | undefined;
  let count = 0;
  const visit = (ranks: readonly number[]): boolean => {
    if (count === most) next = [...ranks];
    else count++;
    return next === undefined;
  };
  forEachRing(n, family, visit, from);
  return [next, count];
}

/** Visits a unit's rings while `visit` returns true. One at a time, so that the collector has none to keep. */
export function forEachRingOf(
  { n, first, count }: CheckUnit,
  approach: Approach,
  options: CheckOptions,
  visit: (ring: Ring) => boolean,
): void {
  let left = count;
  if (options.ring) visit(options.ring);
  else forEachRing(n, familyOf(approach, options), (ranks) => visit(ringOfRanks([...ranks])) && --left > 0, first);
}
