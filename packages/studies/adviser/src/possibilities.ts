import { RING_CLASSES, type Algorithm, type Knowledge, type RingClass } from '@ringleader/core';
import { inClass } from '@ringleader/ring';
import type { Situation } from './situation.js';
import { THEOREMS } from './theorems.js';

/**
 * Whether some algorithm elects on this ring and is never wrong on any other that fits what it is told and promised.
 * Without those other rings the question is empty, since an algorithm could be made for one asymmetric ring alone.
 */
export interface Possibility {
  readonly told: Knowledge | 'nothing';
  /** The class that the ring is promised to be in. `any` is no promise. */
  readonly promised: RingClass;
  readonly randomised: boolean;
  readonly implicit: boolean;
  readonly explicit: boolean;
  readonly theorem: string;
  /** Those that use just this knowledge, need no stronger promise, and elect one leader with the best termination. */
  readonly algorithms: readonly string[];
}

interface Setting {
  readonly told: Possibility['told'];
  readonly promised: RingClass;
  readonly best: 'explicit' | 'implicit' | 'none';
  readonly theorem: keyof typeof THEOREMS;
  /** What its algorithms declare that they know, if that is not what is told. */
  readonly usedAs?: Knowledge;
}

const RANDOMISED: Setting = { told: 'n', promised: 'any', best: 'explicit', theorem: 'randomness' };

function deterministicSettings({ classes, told: { bounds, n } }: Situation): Setting[] {
  if (!classes.asymmetric) {
    const everything = ['nothing', 'k', 'n', 'bounds'] as const;
    return everything.map((told) => ({ told, promised: 'any', best: 'none', theorem: 'symmetry' }));
  }
  const admitsDouble = bounds.max >= 2 * n;
  const settings: Setting[] = [
    { told: 'nothing', promised: 'distinct', best: 'explicit', theorem: 'distinct' },
    { told: 'nothing', promised: 'asymmetric', best: 'implicit', theorem: 'noBound' },
    { told: 'k', promised: 'unique', best: 'explicit', theorem: 'multiplicity' },
    { told: 'k', promised: 'asymmetric', best: 'explicit', theorem: 'multiplicity' },
    { told: 'n', promised: 'asymmetric', best: 'explicit', theorem: 'size' },
    { told: 'n', promised: 'any', best: 'explicit', theorem: 'size' },
    { told: 'bounds', promised: 'any', best: admitsDouble ? 'none' : 'explicit', theorem: 'bounds' },
  ];
  if (admitsDouble) {
    settings.push({
      told: 'bounds',
      promised: 'asymmetric',
      best: 'explicit',
      theorem: 'boundsAsMultiplicity',
      usedAs: 'k',
    });
  }
  return settings.filter(({ promised }) => inClass(classes, promised));
}

/** `electing` are the algorithms that elect on this ring. */
export function possibilitiesOf(situation: Situation, electing: readonly Algorithm[]): Possibility[] {
  return [...deterministicSettings(situation), RANDOMISED].map((setting) => {
    const { told, promised, best, theorem, usedAs = told } = setting;
    const randomised = setting === RANDOMISED;
    const serves = (algorithm: Algorithm): boolean =>
      (algorithm.knows.join() || 'nothing') === usedAs &&
      (algorithm.randomised ?? false) === randomised &&
      algorithm.termination === best &&
      !algorithm.weak &&
      RING_CLASSES.indexOf(algorithm.rings) >= RING_CLASSES.indexOf(promised);
    return {
      told,
      promised,
      randomised,
      implicit: best !== 'none',
      explicit: best === 'explicit',
      theorem: THEOREMS[theorem],
      algorithms: electing.filter(serves).map(({ name }) => name),
    };
  });
}
