import { InputError } from '@ringleader/core';
import { counted, escapeControls, formatCount } from '@ringleader/text';
import { classify, describeMultiplicity } from './classes.js';
import type { Random } from './random.js';
import { makeRing, showRing, type Ring } from './ring.js';

export interface GeneratorContext {
  readonly n: number;
  /** No label may occur more often. */
  readonly k: number;
  /** A seeded whole number from 0 to `limit` − 1. */
  readonly random: Random;
}

/** A family of rings of a user's own. */
export interface LabelGenerator {
  readonly name: string;
  readonly summary?: string;
  /** Returns n labels, in the direction of messages. */
  generate(context: GeneratorContext): readonly (number | string)[];
}

export function describeGenerator(kind: string | LabelGenerator): string {
  return `the generator "${escapeControls(typeof kind === 'string' ? kind : kind.name)}"`;
}

/** Refuses a ring of another size, or outside K_k. */
export function ringFrom(generator: LabelGenerator, context: GeneratorContext): Ring {
  const { n, k } = context;
  const refusal = (fault: string): InputError =>
    new InputError(`${describeGenerator(generator)}, given n = ${formatCount(n)} and k = ${formatCount(k)}, ${fault}`);
  const labels = generator.generate(context);
  if (labels.length !== n) throw refusal(`returned ${counted(labels.length, 'label')}; it must return n`);
  let ring: Ring;
  try {
    ring = makeRing(labels);
  } catch (error) {
    throw error instanceof InputError ? refusal(`returned a bad label: ${error.message}`) : error;
  }
  const classes = classify(ring);
  if (classes.multiplicity <= k) return ring;
  throw refusal(`made ${showRing(ring)}, which is outside K_k: ${describeMultiplicity(ring, classes)}`);
}
