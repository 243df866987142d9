import type { Algorithm } from '@ringleader/core';
import {
  CLASS_DESCRIPTIONS,
  describeMultiplicity,
  showRing,
  whyOutside,
  type Classification,
  type Ring,
} from '@ringleader/ring';
import { formatCount } from '@ringleader/text';
import type { Instance } from './instance.js';
import type { RunOptions } from './setup.js';

/** Why the ring is outside the algorithm's class, or undefined if it is inside. */
export function whyWrongRing({ setup, algorithm, assumptions, classes, labels, told }: Instance): string | undefined {
  const outside = whyOutside(setup.ring, classes, assumptions.rings);
  if (outside !== undefined) {
    if (!classes.asymmetric) return outside;
    return `${outside}, and ${algorithm.name} is for ${CLASS_DESCRIPTIONS[assumptions.rings]}`;
  }
  if (setup.assume?.rings !== undefined || (algorithm.accepts?.(labels, told) ?? true)) return undefined;
  return whyNotAccepted(algorithm, setup.ring);
}

export const whyNotAccepted = ({ name }: Algorithm, ring: Ring): string =>
  `${showRing(ring)} is outside the rings that ${name} accepts`;

/** Why the k or the bounds given are false of the ring, or undefined if they are true. */
export function whyToldFalsely({ setup, classes }: { setup: RunOptions; classes: Classification }): string | undefined {
  const { ring, k, bounds } = setup;
  const { n, multiplicity } = classes;
  if (k !== undefined && k < multiplicity) {
    const reason = describeMultiplicity(ring, classes);
    return `k = ${k} is too small for ${showRing(ring)}: ${reason}, so k must be at least ${multiplicity}`;
  }
  if (bounds && (bounds.min > n || bounds.max < n)) {
    return `the bounds ${bounds.min},${bounds.max} are false of this ring: they must enclose n = ${formatCount(n)}`;
  }
  return undefined;
}
