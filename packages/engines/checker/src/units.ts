import { InputError, type Assumptions } from '@ringleader/core';
import {
  estimateRings,
  forEachRingIn,
  ringOfRanks,
  stretchesOf,
  type Ring,
  type RingFamily,
  type Stretch,
} from '@ringleader/ring';
import { mention } from '@ringleader/text';
import type { Approach } from './approach.js';
import { partsOf, type Part } from './behaviours/behaviours.js';
import { estimateNumbered, forEachNumbering, greatestLabelOf } from './numbering.js';
import type { CheckOptions } from './options.js';

/** Even two labels make too many rings long before this size. */
const MAX_SIZE = 64;
/** Some hours of one core, at the very best. */
export const MAX_RINGS = 1e10;
/** Enough to share out evenly among threads and shards, in units that are short enough to lose. */
const UNITS_PER_SIZE = 256;
/** Well under a second of runs, so that a violation or an interruption stops the other threads soon. */
const MAX_RINGS_PER_UNIT = 1000;

/**
 * A part of the behaviours of one size, or a stretch of its rings in their fixed order, for which `of` is only rough.
 * With `options.ring`, the one unit is that ring.
 */
export type CheckUnit = Part | (Part & Stretch);

export const isPart = (unit: CheckUnit): boolean => !('first' in unit);

/** Those that it runs one by one. */
export const ringsIn = (unit: CheckUnit): number => ('count' in unit ? unit.count : 0);

interface OfClass extends Pick<Approach, 'behavioursFrom' | 'whyEveryRing'> {
  readonly assumptions: Pick<Assumptions, 'rings' | 'numeric'>;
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

function ringsOfSize(n: number, approach: OfClass, options: CheckOptions): number {
  const family = familyOf(approach, options);
  return approach.assumptions.numeric
    ? estimateNumbered(n, family, greatestLabelOf(options))
    : estimateRings(n, family);
}

/** Roughly how many rings a check runs one by one. One that is past the limit is refused. */
export function estimateCheck(approach: OfClass, options: CheckOptions): number {
  if (options.ring) return 1;
  let rings = 0;
  const { behavioursFrom = Infinity, whyEveryRing } = approach;
  for (const n of sizesOf(options).filter((size) => size < behavioursFrom)) {
    rings += ringsOfSize(n, approach, options);
    if (rings > MAX_RINGS) {
      throw new InputError(
        `that is over the limit of ten thousand million rings; use ${mention({ upTo: n - 1 })}, ` +
          `or cut the class with ${mention('k')} or ${mention('labels')}` +
          (whyEveryRing === undefined ? '' : `.\nThe check would go ring by ring, because ${whyEveryRing}.`),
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
    if (n >= (approach.behavioursFrom ?? Infinity)) {
      yield* partsOf(n, family);
      continue;
    }
    const rings = estimateRings(n, family);
    const numberings = approach.assumptions.numeric ? ringsOfSize(n, approach, options) / rings || 1 : 1;
    const most = Math.ceil(Math.min(MAX_RINGS_PER_UNIT / numberings, rings / UNITS_PER_SIZE));
    let index = 0;
    for (const stretch of stretchesOf(n, family, most))
      yield { ...stretch, index: index++, of: Math.ceil(rings / most) };
  }
}

/** Visits a unit's rings while `visit` returns true. One at a time, so that the collector has none to keep. */
export function forEachRingOf(
  unit: Stretch,
  approach: Approach,
  options: CheckOptions,
  visit: (ring: Ring) => boolean,
): void {
  if (options.ring) visit(options.ring);
  else if (approach.assumptions.numeric)
    forEachRingIn(unit, familyOf(approach, options), (ranks) =>
      forEachNumbering(ranks, greatestLabelOf(options), visit),
    );
  else forEachRingIn(unit, familyOf(approach, options), (ranks) => visit(ringOfRanks(ranks)));
}
