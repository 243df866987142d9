// Says why rings must be run one by one, where they must. Each reason is a clause, with what to change if anything can be.
import { InputError, NoVerdict, type Algorithm } from '@ringleader/core';
import type { ClaimName } from '@ringleader/judge';
import { CLAIMS } from '@ringleader/model';
import type { RingFamily } from '@ringleader/ring';
import { mention } from '@ringleader/text';
import type { Behaviours } from './behaviours.js';
import { MOST_LABELS } from './partial-order.js';
import { quietly } from './quiet.js';
import type { Behaviour } from './walk.js';

/** With fewer labels a pattern has at most six rings, and the patterns take as long to list. */
const FEWEST_LABELS = 4;
/** The least size at which a step can hold too many labels. */
const LARGEST_TRIED = 6;
/** Enough for every ring up to that size, unless each has many settings. */
const MOST_RUNS_TRIED = 20_000;
/** A fraction of a second. U_k needs a tenth of it. With more, the states hold histories, and a table would never fill. */
const MOST_ANSWERS = 12_000;

const MANY_STEPS = 'it has too many different steps to keep in a table';

const INSTEAD: Partial<Record<ClaimName, string>> = {
  expectedLeader:
    "expectedLeader reads the order of all the labels; if you can, say elects: 'greatest', 'least' or 'least-unique' in its place",
  invariants:
    'an invariant of the whole configuration reads all the labels; if it is about each process, state it with ofEach',
};

/** What shows with no run. `claims` are those that are to be judged, and `isSettled` says that one run settles every schedule. */
export function whyEveryRing(
  algorithm: Algorithm,
  claims: readonly ClaimName[],
  isSettled: boolean,
  n: number,
  { labels = n }: RingFamily,
): string | undefined {
  if (algorithm.numeric) return 'with numeric: true the values of the labels matter, and not only their order';
  const reader = claims.find((claim) => CLAIMS[claim].readsWholeOrder);
  if (reader) return INSTEAD[reader] ?? `${CLAIMS[reader].title} reads the order of all the labels`;
  if (!isSettled) return 'one run does not settle every schedule here';
  if (algorithm.synchronous) return 'behaviours are not found for synchronous algorithms';
  if (algorithm.accepts)
    return `accepts reads the order of all the labels; if you can, narrow the class with rings, ${mention('k')} or ${mention('labels')}`;
  if (labels < Math.min(n, FEWEST_LABELS)) return 'with so few labels, few rings behave alike';
  if (Math.min(n, labels) > MOST_LABELS) return `behaviours are found for up to ${MOST_LABELS} different labels`;
  return undefined;
}

/** What a behaviour of a trial shows to be in the way. */
export const obstacleIn = ({ doubt, asked }: Behaviour): string | undefined =>
  doubt?.obstacle ?? (asked > MOST_ANSWERS ? MANY_STEPS : undefined);

/**
 * Tries the behaviours of the smallest sizes. It goes in the order of a check and stops where that would, so it meets no
 * endless step that a violation on a smaller ring would have spared the check.
 */
export function findObstacle(behaviours: Behaviours, sizes: readonly number[]): string | undefined {
  let obstacle: string | undefined;
  let [runs, goesOn] = [0, true];
  const visit = (behaviour: Behaviour): boolean => {
    obstacle = obstacleIn(behaviour);
    return (goesOn = !obstacle && !behaviour.doubt && behaviour.isWithinBounds && ++runs < MOST_RUNS_TRIED);
  };
  try {
    for (const n of sizes.filter((size, place) => size <= LARGEST_TRIED || place === 0))
      if (goesOn) quietly(() => behaviours.forEachIn({ n, index: 0, of: 1 }, visit));
  } catch (error) {
    // The check will meet it too, and can say more of it.
    if (!(error instanceof InputError || error instanceof NoVerdict)) throw error;
  }
  return obstacle;
}
