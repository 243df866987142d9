/** `unique` is the paper's U*, and `asymmetric` its A. Each class includes those before it. */
export const RING_CLASSES = ['distinct', 'unique', 'asymmetric', 'any'] as const;
export const KNOWLEDGE = ['k', 'n', 'bounds', 'initiator'] as const;
export const TERMINATIONS = ['explicit', 'implicit'] as const;
export const LINKS = ['one-way', 'two-way', 'unoriented'] as const;

export type RingClass = (typeof RING_CLASSES)[number];
export type Knowledge = (typeof KNOWLEDGE)[number];
export type Termination = (typeof TERMINATIONS)[number];
export type Links = (typeof LINKS)[number];

/** The setting in which an algorithm promises to work. */
export interface Assumptions {
  readonly rings: RingClass;
  readonly knows: readonly Knowledge[];
  readonly termination: Termination;
  /** `one-way` unless given. */
  readonly links?: Links;
  /** All processes start in round 0, every message takes one round, and timers may be set. */
  readonly synchronous?: boolean;
  readonly randomised?: boolean;
  /** Two neighbours may lead together. */
  readonly weak?: boolean;
  /** The values of the labels matter, and not only their order. Processes get the ring's own whole numbers. */
  readonly numeric?: boolean;
}

/** The assumptions alone, as plain data, with their defaults filled in. */
export function assumptionsOf(given: Assumptions): Required<Assumptions> {
  const {
    rings,
    knows,
    termination,
    links = 'one-way',
    synchronous = false,
    randomised = false,
    weak = false,
    numeric = false,
  } = given;
  return { rings, knows, termination, links, synchronous, randomised, weak, numeric };
}

/** Whether processes have two ports, oriented or not. */
export function isTwoWay({ links = 'one-way' }: Pick<Assumptions, 'links'>): boolean {
  return links !== 'one-way';
}
