// A `numeric` algorithm can tell the ring 1,3 from the ring 1,2. So each order of labels that a check goes through stands
// for every way of giving them values from 1 to L: with L = 3, the order "less, greater" is 1,2 and 1,3 and 2,3.
import { estimateRings, type Ring, type RingFamily } from '@ringleader/ring';
import type { CheckOptions } from './options.js';

/** So that even the largest ring has some values that it lacks. */
const SPARE_LABELS = 2;

/** L, for a check of every ring. */
export function greatestLabelOf({ labels, upTo = 0, bounds }: CheckOptions): number {
  return labels ?? Math.min(upTo, bounds?.max ?? upTo) + SPARE_LABELS;
}

/** Roughly how many rings of a size there are over the labels 1 to `greatest`. */
export function estimateNumbered(n: number, family: RingFamily, greatest: number): number {
  let [rings, choices, withFewer] = [0, 1, 0];
  for (let labels = 1; labels <= Math.min(n, greatest); labels++) {
    choices *= (greatest - labels + 1) / labels;
    const orders = estimateRings(n, { ...family, labels });
    rings += Math.max(0, orders - withFewer) * choices;
    withFewer = orders;
  }
  return Math.round(rings);
}

/** Visits the rings with this order of labels, the least values first, while `visit` returns true. Says if it always did. */
export function forEachNumbering(order: readonly number[], greatest: number, visit: (ring: Ring) => boolean): boolean {
  const ranks = [...order];
  const count = Math.max(...ranks) + 1;
  function extend(names: readonly string[], least: number): boolean {
    if (names.length === count) return visit({ ranks, names, numeric: true });
    for (let value = least; value <= greatest - (count - names.length - 1); value++)
      if (!extend([...names, String(value)], value + 1)) return false;
    return true;
  }
  return extend([], 1);
}
