import type { Algorithm } from '@ringleader/core';
import type { Instance } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import { admitGivenRing } from './admission.js';
import type { Approach } from './approach.js';
import { Instances } from './instances.js';
import type { CheckOptions } from './options.js';

/** Visits each setting in which a check would try one ring, while `visit` returns true. It refuses what a check does. */
export function forEachSetting(
  algorithm: Algorithm,
  approach: Approach,
  options: CheckOptions & { readonly ring: Ring },
  visit: (instance: Instance) => boolean,
): void {
  admitGivenRing(algorithm, options);
  new Instances(algorithm, undefined, approach, options).forEach(options.ring, visit);
}
