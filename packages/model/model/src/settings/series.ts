import { InputError, type Bounds } from '@ringleader/core';
import { mention } from '@ringleader/text';
import type { Series } from './declaration.js';

// Past these, one ring has over a million settings.
const MOST_FOR_EVERY_SUBSET = 20;
const MOST_FOR_EVERY_BOUNDS = 1000;

export const everyProcess = (n: number): number[] => Array.from({ length: n }, (_, process) => process);

/** Every m ≤ n ≤ M ≤ 2n. */
export function everyBounds(n: number): Series<Bounds> {
  if (n > MOST_FOR_EVERY_BOUNDS)
    throw new InputError(`with over ${MOST_FOR_EVERY_BOUNDS} processes, give ${mention('bounds')}`);
  return { length: n * (n + 1), at: (index) => ({ min: 1 + Math.floor(index / (n + 1)), max: n + (index % (n + 1)) }) };
}

/** Sets of processes, as the bits of the numbers from `first` on. So with 1, the empty set is left out. */
export function everySubset(n: number, first: 0 | 1, what: string): Series<number[]> {
  if (n > MOST_FOR_EVERY_SUBSET)
    throw new InputError(`${what} can be tried for at most ${MOST_FOR_EVERY_SUBSET} processes`);
  const processes = everyProcess(n);
  return { length: 2 ** n - first, at: (index) => processes.filter((process) => ((first + index) >> process) & 1) };
}
