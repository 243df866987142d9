import type { Metric } from '@ringleader/core';
import { createRandom, deriveSeed, generateRing } from '@ringleader/ring';
import { neighbourOf } from './changes.js';
import type { RecordKeeper } from './record-keeper.js';
import type { SearchTerms } from './terms.js';

/** One local search, from one random ring. */
export interface Climb {
  readonly metric: Metric;
  /** Tells the climbs of one search apart. */
  readonly index: number;
  /** The greatest multiplicity that the class allows. */
  readonly copies: number;
  /** The most rings to try. */
  readonly tries: number;
  /** The most rings to try in a row without a gain. */
  readonly patience: number;
}

/** Keeps each change that costs no less, so that it can cross level ground. */
export function climb(
  { n, seed }: SearchTerms,
  { metric, index, copies, tries, patience }: Climb,
  keeper: RecordKeeper,
): void {
  const random = createRandom(deriveSeed(seed, 'climb', metric, index));
  // The worst case may lie at either end of K_k, or between them.
  const multiplicity = [1, copies].at(index % 4) ?? 1 + random(copies);
  const draw = (): readonly number[] =>
    generateRing(random(2) === 0 ? 'unique' : 'asymmetric', { n, k: multiplicity, seed: random(2 ** 32) }).ranks;

  let current: readonly number[] | undefined;
  let cost = -1;
  for (let tried = 0, lastGain = 0; tried < tries && tried - lastGain < patience && !keeper.stopped; tried++) {
    const candidate: readonly number[] = current && n > 1 ? neighbourOf(current, copies > 1, random) : draw();
    const measured = keeper.run(candidate)[metric] ?? -Infinity;
    if (measured > cost) lastGain = tried;
    if (measured >= cost) [current, cost] = [candidate, measured];
  }
}
