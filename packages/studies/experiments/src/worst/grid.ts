import { InputError } from '@ringleader/core';
import { requireCounts } from '../input.js';
import type { Search } from './plan.js';

/** One search for each n with each k. */
export interface SearchGrid extends Omit<Search, 'n' | 'k'> {
  readonly n: readonly number[];
  readonly k?: readonly number[];
}

/** Each is some minutes of searching. */
const MOST_PAIRS = 100;

export function pairsOf<K extends number | undefined>(ns: readonly number[], ks: readonly K[]): { n: number; k: K }[] {
  const [sizes, limits] = [[...new Set(ns)], [...new Set(ks)]];
  requireCounts('n', sizes);
  requireCounts(
    'k',
    limits.map((k) => k ?? 1),
  );
  if (sizes.length * limits.length > MOST_PAIRS)
    throw new InputError(`a table is limited to ${MOST_PAIRS} pairs of n and k`);
  return sizes.flatMap((n) => limits.map((k) => ({ n, k })));
}

export function searchesOf({ n, k, ...rest }: SearchGrid): Search[] {
  return pairsOf<number | undefined>(n, k ?? [undefined]).map((pair) => ({ ...rest, ...pair }));
}
