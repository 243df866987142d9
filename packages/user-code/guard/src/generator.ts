import type { LabelGenerator } from '@ringleader/ring';
import { watched, type Watch } from './watch.js';

const isLabel = (value: unknown): boolean => typeof value === 'string' || Number.isFinite(value);

const LABELS = {
  // `every` passes over holes, which `Array.from` fills.
  accepts: (result: unknown) => Array.isArray(result) && Array.from(result).every(isLabel),
  description: 'a list of labels, each a number or a text',
};

export function guardGenerator(generator: LabelGenerator, watch: Watch = {}): LabelGenerator {
  const { name } = generator;
  return {
    name,
    generate: watched(`generate of the generator ${name}`, generator.generate.bind(generator), watch, LABELS),
  };
}
