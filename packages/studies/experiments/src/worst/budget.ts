// How much a search tries unless it is told to try more. The budget is counted in steps and in configurations, and never
// in seconds, so a search gives the same result on every machine.
//
// For example, `franklin` on 7 processes has 720 rings, and a run counts as some 400 steps. That fits, so every ring is
// run. Each ring's schedules then get 1/720 of the configurations. On 10 processes the rings still fit, but their shares
// are too small for any search of schedules. Each unit learns that from its first ring, and tries only its costliest again.

/** For the runs of one search, by each metric if it is local: about a minute of one core. */
export const STEPS_OF_A_SEARCH = 1.5e9;
/** For one that goes by behaviours, as estimated: a few minutes, since only that gives a worst case. */
export const BEHAVIOURS_OF_A_SEARCH = 1e8;
/** For its searches of schedules, in configurations: about as long again. */
const STATES_OF_A_SEARCH = 3e7;
/** The greatest share: under a second, which is all that is lost where there are far too many schedules. */
export const MOST_STATES_UNASKED = 400_000;
/** For each ring, where every schedule is asked for: a second or two. */
export const DEFAULT_STATES_PER_RING = 2_000_000;
/** Past this size neither the rings nor their settings can be listed, and the schedules are far too many. */
export const LARGEST_LISTED = 20;

/** The configurations for each of so many searches of schedules. */
export function shareOfStates(searches: number, maxStates: number): number {
  return Math.min(maxStates, MOST_STATES_UNASKED, Math.floor(STATES_OF_A_SEARCH / searches));
}
