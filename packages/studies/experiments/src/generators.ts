import { InputError, type Algorithm } from '@ringleader/core';
import {
  CLASS_DESCRIPTIONS,
  classify,
  describeGenerator,
  generateRing,
  inClass,
  showRing,
  type GeneratorOptions,
  type LabelGenerator,
  type Ring,
} from '@ringleader/ring';
import type { Parts } from '@ringleader/simulator';
import { escapeControls } from '@ringleader/text';

export interface ExperimentParts extends Parts {
  /** Finds a user's generator. A name for which it gives nothing is that of a built-in one. */
  readonly generator?: (name: string) => LabelGenerator | undefined;
}

/** A built-in generator's name, or a user's generator. */
export type Generator = string | LabelGenerator;

export const generatorOf = (source: string, parts: ExperimentParts): Generator =>
  parts.generator?.(source) ?? source.toLowerCase();

export const nameOfGenerator = (generator: Generator): string =>
  typeof generator === 'string' ? generator : generator.name;

/** Refuses a ring that is outside the algorithm's class. To pass over it would be to measure another family. */
export function generateFor({ name, rings }: Algorithm, generator: Generator, options: GeneratorOptions): Ring {
  const ring = generateRing(generator, options);
  if (inClass(classify(ring), rings)) return ring;
  throw new InputError(
    `${describeGenerator(generator)} made ${showRing(ring)}, which is outside the class of ` +
      `${escapeControls(name)}: ${CLASS_DESCRIPTIONS[rings]}`,
  );
}
