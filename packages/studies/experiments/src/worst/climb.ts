import type { Metric } from '@ringleader/core';
import { createRandom, deriveSeed, generateRing, ringOfRanks } from '@ringleader/ring';
import { neighbourOf } from './changes.js';
import type { RecordKeeper } from './record-keeper.js';
import type { SearchTerms } from './terms.js';

/** A unit of a local search, from one random ring. */
export interface Climb {
  readonly metric: Metric;
  /** Tells the climbs of one search apart. */
  readonly index: number;
  /** The greatest multiplicity that the class allows. */
  readonly copies: number;
  /** The most rings to try. */
  readonly tries: number;
}

/** For each metric. One climb may end on a low peak, and eight keep the cores of a laptop busy. */
export const CLIMBS = 8;
/** For each climb, however costly a run is. Fewer would be no more than random rings. */
const LEAST_TRIES = 25;
/** A climb that is still gaining after so many times its patience gains very little. */
const MOST_PATIENCES = 5;

/** The tries in a row without a gain. A ring has about n² neighbours, and the few good ones must be met several times over. */
const patienceOf = (n: number): number => 1000 + 3 * n * n;

/** The tries of all the climbs for one metric, where the budget has room for so many runs. */
export function triesWithin(runs: number, n: number): number {
  return Math.max(CLIMBS * LEAST_TRIES, Math.min(CLIMBS * MOST_PATIENCES * patienceOf(n), Math.floor(runs)));
}

export function planClimbs(metrics: readonly Metric[], copies: number, tries: number): Climb[] {
  const length = Math.min(CLIMBS, tries);
  return metrics.flatMap((metric) =>
    Array.from({ length }, (_, index) => ({ metric, index, copies, tries: Math.floor(tries / length) })),
  );
}

/** Keeps each change that costs no less, so that it can cross level ground. */
export function climb({ n, seed }: SearchTerms, { metric, index, copies, tries }: Climb, keeper: RecordKeeper): void {
  const random = createRandom(deriveSeed(seed, 'climb', metric, index));
  // The worst case may lie at either end of K_k, or between them.
  const multiplicity = [1, copies].at(index % 4) ?? 1 + random(copies);
  const draw = (): readonly number[] =>
    generateRing(random(2) === 0 ? 'unique' : 'asymmetric', { n, k: multiplicity, seed: random(2 ** 32) }).ranks;

  let current: readonly number[] | undefined;
  let cost = -1;
  for (let tried = 0, lastGain = 0; tried < tries && tried - lastGain < patienceOf(n) && !keeper.stopped; tried++) {
    const candidate: readonly number[] = current && n > 1 ? neighbourOf(current, copies > 1, random) : draw();
    const measured = keeper.run(ringOfRanks(candidate))[metric] ?? -Infinity;
    if (measured > cost) lastGain = tried;
    if (measured >= cost) [current, cost] = [candidate, measured];
  }
}
