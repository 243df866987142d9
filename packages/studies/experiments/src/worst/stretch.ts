import { forEachRing, type RingFamily } from '@ringleader/ring';
import type { RecordKeeper } from './record-keeper.js';

/** A unit of an exhaustive search: at most so many rings, in the order of enumeration. */
export interface Stretch {
  readonly family: RingFamily;
  readonly from: readonly number[];
  readonly tries: number;
}

export function planStretches(n: number, family: RingFamily, tries: number): Stretch[] {
  const stretches: Stretch[] = [];
  let seen = 0;
  forEachRing(n, family, (ranks) => {
    if (seen++ % tries === 0) stretches.push({ family, from: [...ranks], tries });
  });
  return stretches;
}

export function walk({ family, from, tries }: Stretch, keeper: RecordKeeper): void {
  let left = tries;
  const visit = (ranks: readonly number[]): boolean => {
    // A record keeps its ring, and the enumeration reuses this array.
    keeper.run([...ranks]);
    return --left > 0 && !keeper.stopped;
  };
  forEachRing(from.length, family, visit, from);
}
