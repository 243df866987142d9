import { guardAlgorithm } from '@ringleader/guard';
import { outsideCoverageOf } from '@ringleader/purity';
import { mention } from '@ringleader/text';
import { admitSizes } from './admission.js';
import { approachToRings, type Approach } from './approach.js';
import { Behaviours, BEHAVIOURS_FROM } from './behaviours/behaviours.js';
import { findObstacle, whyEveryRing } from './behaviours/obstacles.js';
import { sourceOf } from './behaviours/open-steps.js';
import { claimsInScope } from './claims.js';
import { Instances } from './instances.js';
import type { CheckHooks, CheckOptions, Subject } from './options.js';
import { familyOf, sizesOf } from './units.js';

function tryBehaviours(
  subject: Subject,
  approach: Approach,
  options: CheckOptions,
  hooks: CheckHooks,
): string | undefined {
  // In a copy of its own, an impure algorithm leaves no trace for the check.
  const algorithm = subject.trusted
    ? subject.algorithm
    : guardAlgorithm(subject.fresh?.() ?? subject.algorithm, subject.watch, Infinity);
  admitSizes(algorithm, options);
  const instances = new Instances(algorithm, undefined, approach, options);
  const family = familyOf(approach, options);
  const behaviours = new Behaviours(sourceOf(algorithm), family, instances.forEach.bind(instances), hooks.onRing);
  return findObstacle(behaviours, sizesOf(options));
}

/**
 * How a check goes about it, which may take some runs on small rings to decide. Throws an `InputError` for a claim that
 * cannot be evaluated, and for options that contradict each other.
 */
export function chooseApproach(subject: Subject, options: CheckOptions, hooks: CheckHooks = {}): Approach {
  const approach = approachToRings(subject, options);
  const { ring, upTo, everyRing, behavioursFrom = BEHAVIOURS_FROM } = options;
  const largest = ring || upTo === undefined ? 0 : (sizesOf(options).at(-1) ?? 0);
  if (largest < behavioursFrom) return approach;
  const [claims, family] = [claimsInScope(approach), familyOf(approach, options)];
  const reason = everyRing
    ? `${mention('everyRing')} was given`
    : (whyEveryRing(subject.algorithm, claims, approach.method === 'one-run', largest, family) ??
      outsideCoverageOf(subject)(() => tryBehaviours(subject, approach, options, hooks)));
  return reason === undefined ? { ...approach, behavioursFrom } : { ...approach, whyEveryRing: reason };
}
