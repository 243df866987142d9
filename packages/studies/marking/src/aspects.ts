import type { Property } from '@ringleader/judge';
import type { Exercise } from './exercise.js';

/** What is marked apart, for partial credit. */
export const ASPECTS = ['safety', 'termination', 'cost'] as const;
export type Aspect = (typeof ASPECTS)[number];

const ASPECT_OF: Readonly<Record<Property, Aspect>> = {
  'several-leaders': 'safety',
  crash: 'safety',
  'wrong-verdict': 'safety',
  disagreement: 'safety',
  resigned: 'safety',
  'early-halt': 'safety',
  invariant: 'safety',
  endless: 'termination',
  'no-leader': 'termination',
  'not-halted': 'termination',
  bound: 'cost',
};

export const aspectOf = (property: Property): Aspect => ASPECT_OF[property];

export function aspectsOf({ costs, expectedCosts }: Exercise): Aspect[] {
  const isBounded = [costs, expectedCosts].some((bounds) => (bounds?.time ?? bounds?.messages) !== undefined);
  return ASPECTS.filter((aspect) => aspect !== 'cost' || isBounded);
}
