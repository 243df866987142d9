import { counted, formatCount } from '@ringleader/text';
import type { Situation } from './situation.js';

/** A condition from the literature, under which its authors elect. */
export interface Condition {
  readonly source: string;
  readonly holds: boolean;
  readonly detail: string;
}

/** Zero for 1, which has none. */
function greatestProperDivisor(n: number): number {
  for (let factor = 2; factor * factor <= n; factor++) if (n % factor === 0) return n / factor;
  return n > 1 ? 1 : 0;
}

/** It is about all rings of one size and number of labels, so a ring that fails it may still elect. */
function delporteGallet({ classes: { n, distinctLabels, asymmetric } }: Situation): Condition {
  const divisor = greatestProperDivisor(n);
  const holds = distinctLabels > divisor;
  const labels = counted(distinctLabels, 'distinct label');
  const limit =
    n === 1
      ? 'and n = 1 has no proper divisor'
      : `${holds ? '' : 'no '}more than n's greatest proper divisor, ${formatCount(divisor)}`;
  const such = 'ring of this size with so many labels';
  const consequence = holds
    ? `every ${such} is asymmetric`
    : `some ${such} is symmetric${asymmetric ? ', though not this one' : ''}`;
  return { source: 'Delporte-Gallet et al.', holds, detail: `${labels}, ${limit}, so ${consequence}` };
}

function flocchini({ classes: { n, distinctLabels } }: Situation): Condition {
  const prime = greatestProperDivisor(n) === 1;
  const holds = prime && distinctLabels === 2;
  const failure = prime
    ? `there ${distinctLabels === 1 ? 'is one label' : 'are more than two labels'}`
    : 'n is not prime';
  const detail = holds
    ? 'n is prime and there are two labels, and every such ring is asymmetric'
    : `they ask for n prime and exactly two labels, and ${failure}`;
  return { source: 'Flocchini et al.', holds, detail };
}

function dobrevPelc({ classes: { n, asymmetric }, told: { bounds } }: Situation): Condition {
  const tight = bounds.max < 2 * n;
  const comparison = `M = ${formatCount(bounds.max)} is ${tight ? '' : 'not '}below 2n = ${formatCount(2 * n)}`;
  const detail = asymmetric
    ? `the ring is asymmetric, ${tight ? 'and' : 'but'} ${comparison}`
    : 'the ring is symmetric';
  return { source: 'Dobrev and Pelc', holds: asymmetric && tight, detail };
}

export function conditionsOf(situation: Situation): Condition[] {
  return [delporteGallet, flocchini, dobrevPelc].map((condition) => condition(situation));
}
