import { InputError, type Bounds } from '@ringleader/core';
import type { Instance, RunOptions } from '@ringleader/model';
import type { Classification } from '@ringleader/ring';
import { mention } from '@ringleader/text';
import type { CheckOptions } from './options.js';

const MOST_FOR_EVERY_SUBSET = 20;
const MOST_FOR_EVERY_BOUNDS = 1000;

/** One way to tell and wire the processes of a ring. */
export type RingSetting = Pick<RunOptions, 'k' | 'bounds' | 'flipped' | 'initiators'>;

/** The values that one part of a setting takes. */
interface Dimension {
  readonly name: keyof RingSetting;
  readonly count: number;
  readonly at: (index: number) => unknown;
}

const listed = (name: Dimension['name'], values: readonly unknown[]): Dimension => ({
  name,
  count: values.length,
  at: (index) => values[index],
});

function everyBounds(n: number): Dimension {
  if (n > MOST_FOR_EVERY_BOUNDS)
    throw new InputError(`with over ${MOST_FOR_EVERY_BOUNDS} processes, give ${mention('bounds')}`);
  const at = (index: number): Bounds => ({ min: 1 + Math.floor(index / (n + 1)), max: n + (index % (n + 1)) });
  return { name: 'bounds', count: n * (n + 1), at };
}

function everySubset(name: Dimension['name'], n: number, first: number, what: string): Dimension {
  if (n > MOST_FOR_EVERY_SUBSET)
    throw new InputError(`${what} can be tried for at most ${MOST_FOR_EVERY_SUBSET} processes`);
  const processes = Array.from({ length: n }, (_, process) => process);
  return {
    name,
    count: 2 ** n - first,
    at: (index) => processes.filter((process) => ((first + index) >> process) & 1),
  };
}

/** The settings under which a ring is checked, in their order: by k, then bounds, then ports, then initiators. */
export class Settings {
  readonly count: number;
  private readonly dimensions: Dimension[] = [];

  constructor(
    { n, multiplicity }: Classification,
    { assumptions }: Pick<Instance, 'assumptions'>,
    { k, bounds, initiators }: CheckOptions,
  ) {
    const { dimensions } = this;
    const { knows, links } = assumptions;
    if (knows.includes('k'))
      dimensions.push(listed('k', k === undefined ? [...new Set([multiplicity, multiplicity + 1, n + 1])] : [k]));
    if (knows.includes('bounds')) dimensions.push(bounds ? listed('bounds', [bounds]) : everyBounds(n));
    if (links === 'unoriented') dimensions.push(everySubset('flipped', n, 0, 'every port direction'));
    if (initiators) dimensions.push(listed('initiators', [initiators]));
    else if (knows.includes('initiator')) dimensions.push(everySubset('initiators', n, 1, 'every set of initiators'));
    this.count = dimensions.reduce((product, { count }) => product * count, 1);
  }

  at(index: number): RingSetting {
    let stride = this.count;
    return Object.fromEntries(
      this.dimensions.map(({ name, count, at }) => [name, at(Math.floor(index / (stride /= count)) % count)]),
    );
  }
}
