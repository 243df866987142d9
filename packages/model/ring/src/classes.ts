import type { RingClass } from '@ringleader/core';
import { quoteLabel, showRing, type Ring } from './ring.js';
import { rotationPeriod } from './words.js';

export interface Classification {
  readonly n: number;
  readonly distinctLabels: number;
  /** The greatest multiplicity: the ring is in K_k for every k from this one up. */
  readonly multiplicity: number;
  /** The rank of the least label with that multiplicity. */
  readonly commonest: number;
  /** The least rotation that leaves the ring unchanged. */
  readonly period: number;
  /** In A. */
  readonly asymmetric: boolean;
  /** In U*. */
  readonly hasUniqueLabel: boolean;
}

export const CLASS_DESCRIPTIONS: Readonly<Record<RingClass, string>> = {
  distinct: 'rings of distinct labels',
  unique: 'rings with a unique label (U*)',
  asymmetric: 'asymmetric rings (A)',
  any: 'all rings',
};

export function classify({ ranks, names }: Ring): Classification {
  const n = ranks.length;
  const counts = names.map(() => 0);
  for (const rank of ranks) counts[rank]++;
  let commonest = 0;
  for (let rank = 1; rank < counts.length; rank++) if (counts[rank] > counts[commonest]) commonest = rank;
  const hasUniqueLabel = counts.includes(1);
  const period = hasUniqueLabel ? n : rotationPeriod(ranks);
  const multiplicity = counts[commonest];
  return { n, distinctLabels: names.length, multiplicity, commonest, period, asymmetric: period === n, hasUniqueLabel };
}

export function inClass(classes: Classification, ringClass: RingClass): boolean {
  if (ringClass === 'distinct') return classes.multiplicity === 1;
  if (ringClass === 'unique') return classes.hasUniqueLabel;
  return ringClass === 'any' || classes.asymmetric;
}

/** Such as `label 3 occurs 2 times`. */
export function describeMultiplicity(ring: Ring, { commonest, multiplicity }: Classification): string {
  return `label ${quoteLabel(ring.names[commonest])} occurs ${multiplicity === 1 ? 'once' : `${multiplicity} times`}`;
}

/** Why a ring is outside a class, in the user's terms, or undefined if it is inside. */
export function whyOutside(ring: Ring, classes: Classification, ringClass: RingClass): string | undefined {
  if (inClass(classes, ringClass)) return undefined;
  if (!classes.asymmetric) {
    return (
      `${showRing(ring)} is symmetric: a rotation by ${classes.period} leaves it unchanged, ` +
      'so no deterministic algorithm can elect a leader'
    );
  }
  if (ringClass === 'unique') return `${showRing(ring)} has no unique label`;
  return `${showRing(ring)} does not have distinct labels: ${describeMultiplicity(ring, classes)}`;
}
