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

export interface Violation {
  readonly property: Property;
  readonly detail: string;
  /** The processes at fault, if particular ones are. */
  readonly processes: readonly number[];
}
