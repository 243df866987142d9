import { InputError, NoVerdict } from '@ringleader/core';
import { estimateOutcomes, Explorer } from '@ringleader/explorer';
import { DEFAULT_MAX_STATES, instantiate, type Instance } from '@ringleader/model';
import { estimateRings, generateRing } from '@ringleader/ring';
import { counted, mention } from '@ringleader/text';
import type { Approach } from './approach.js';
import { SUGGEST_SAMPLES } from './examination.js';
import type { CheckOptions } from './options.js';
import { familyOf, sizesOf } from './units.js';

/** The algorithm is not at fault: the check that was asked for is too large. */
export class TooManyCoins extends InputError {}

// A search stores far fewer configurations than the coins have outcomes, since most are soon forgotten.
const OUTCOMES_PER_STATE = 100;
/** Some days' work for one core. */
const MOST_OUTCOMES_IN_ALL = 2e11;
/** A size with no more than this is checked in a moment, and may show a violation. */
const QUICKLY_DONE = 2e5;
/** A larger ring has no fewer coins, and the estimate itself would fill the memory. */
const LARGEST_ESTIMATED = 64;
/** Configurations, times the processes in each: a search that takes a moment. */
const SMALL_SEARCH = 200_000;

/** Coins that are forgotten at once make for few configurations, however many ways they can fall. */
function isSoonSearched(instance: Instance): boolean {
  const maxStates = Math.ceil(SMALL_SEARCH / Math.max(4, instance.size.n));
  try {
    return new Explorer(instance, { maxStates }).findViolation().cutShort === undefined;
  } catch (error) {
    if (error instanceof NoVerdict) return false;
    throw error;
  }
}

/**
 * Throws an `InputError` if the coins of a size in scope are too many to go through. The instance is the first of a
 * unit. Sizes that are quickly done come first, so that a violation on a small ring is not refused with the rest.
 */
export function refuseTooManyCoins(instance: Instance, approach: Approach, options: CheckOptions): void {
  if (approach.method !== 'explored' || !approach.assumptions.randomised) return;
  const { setup, size } = instance;
  const most = OUTCOMES_PER_STATE * (options.maxStates ?? DEFAULT_MAX_STATES);
  const ringsOf = (n: number): number => (options.ring ? 1 : estimateRings(n, familyOf(approach, options)));
  const instanceOf = (wanted: number): Instance => {
    const n = setup.initiators ? wanted : Math.min(wanted, LARGEST_ESTIMATED);
    return n === size.n ? instance : instantiate({ ...setup, ring: generateRing('ascending', { n }) });
  };
  const outcomesOf = (n: number): number => estimateOutcomes(instanceOf(n), most);
  const isHopeless = (n: number, outcomes = outcomesOf(n)): boolean =>
    (outcomes > Math.max(most, QUICKLY_DONE) || outcomes * ringsOf(n) > MOST_OUTCOMES_IN_ALL) &&
    (outcomes === Infinity || n > LARGEST_ESTIMATED || !isSoonSearched(instanceOf(n)));
  const here = outcomesOf(size.n);
  if (here * ringsOf(size.n) <= QUICKLY_DONE) return;
  const n = options.ring
    ? [size.n].find(() => isHopeless(size.n, here))
    : sizesOf(options).find((each) => each >= size.n && isHopeless(each));
  if (n === undefined) return;
  const fewer =
    options.ring || n === 1
      ? 'A smaller ring, or coins with fewer outcomes,'
      : `Coins with fewer outcomes, ${mention({ labels: 1 })} or ${mention({ upTo: n - 1 })}`;
  throw new TooManyCoins(
    `on ${counted(n, 'process', 'processes')}, the coins of ${approach.algorithm} can fall in too many ways to go through them all.\n` +
      `${fewer} may work. ${SUGGEST_SAMPLES}`,
  );
}
