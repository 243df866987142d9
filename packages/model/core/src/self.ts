import type { Knowledge } from './assumptions.js';
import type { Label } from './label.js';

/** min ≤ n ≤ max */
export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** What all the processes of a ring may be told beforehand. */
export interface Told {
  readonly k: number;
  readonly n: number;
  readonly bounds: Bounds;
}

export type Params = Readonly<Record<string, number>>;

interface Facts extends Told {
  /** Whether this process is among those that begin the election. */
  readonly initiator: boolean;
}

/** All that a process sees when it starts: its label, and what its algorithm declares that it knows. */
export type Self<Known extends Knowledge = never> = Pick<Facts, Known> & {
  readonly label: Label;
  /** Present if the algorithm declares any. */
  readonly params: Params;
};

/** What a process might be told. Parameters that are left out take their defaults. */
export type Given<Known extends Knowledge = never> = Omit<Self<Known>, 'params'> &
  Partial<Facts & Pick<Self, 'params'>>;

/** A process's view at the start. It holds only what the algorithm declares. */
export function createSelf(knows: readonly Knowledge[], defaults: Params | undefined, given: Given): Self<Knowledge> {
  // An empty literal has room for every field, where `{ label }` would have to grow.
  const self: Partial<Record<keyof Given, unknown>> = {};
  self.label = given.label;
  for (const name of knows) {
    const fact = given[name];
    if (fact === undefined) throw new TypeError(`the algorithm must be told ${name}`);
    // Each process gets objects of its own, which cannot become a way to share.
    self[name] = typeof fact === 'object' ? { ...fact } : fact;
  }
  if (defaults) self.params = { ...defaults, ...given.params };
  return self as Self<Knowledge>;
}
