/** In the order in which violations are listed. */
export const PROPERTIES = [
  'several-leaders',
  'crash',
  'endless',
  'wrong-verdict',
  'no-leader',
  'disagreement',
  'resigned',
  'early-halt',
  'not-halted',
  'invariant',
  'bound',
] as const;

export type Property = (typeof PROPERTIES)[number];

/** The election itself, and what an algorithm may promise beside it. `@ringleader/model` has the claim of each name. */
export const CLAIM_NAMES = [
  'election',
  'elects',
  'expectedLeader',
  'invariants',
  'ofEach',
  'time',
  'messages',
  'memoryBits',
  'expectedTime',
  'expectedMessages',
] as const;

export type ClaimName = (typeof CLAIM_NAMES)[number];

/** It is plain data, so it points at its claim by name. */
export interface Violation {
  readonly property: Property;
  /** The claim that it breaks. Missing only in a trace from a release that did not record it. */
  readonly claim?: ClaimName;
  /** Which of the algorithm's invariants it breaks. */
  readonly invariant?: string;
  readonly detail: string;
  /** The processes at fault, if particular ones are. */
  readonly processes: readonly number[];
}
