import { InputError, isTwoWay } from '@ringleader/core';
import { timeLowerBound } from '@ringleader/metrics';
import { generateRing, lowerBoundRing } from '@ringleader/ring';
import { counted, formatCount, mention } from '@ringleader/text';
import type { Argument, RefuteOptions } from './argument.js';
import type { Trial } from './trial.js';

/** Most algorithms send n² messages or more, which at this size takes seconds. */
const LARGEST_CONSTRUCTION = 5000;

/** Builds R_{n,copies} from a small ring on which the algorithm has been run, and runs that. */
function runRepeated(argument: Argument, small: Trial, copies: number): Trial {
  const { ring, k } = small.setup;
  const n = ring.ranks.length;
  const fresh = n * copies;
  if (fresh >= LARGEST_CONSTRUCTION) {
    throw new InputError(
      `the construction needs ${formatCount(fresh + 1)} processes, over the limit of ${formatCount(LARGEST_CONSTRUCTION)}; use a smaller ${mention('k')} or ${mention('n')}`,
    );
  }
  const large = argument.setup(lowerBoundRing(ring.ranks, copies), { k });
  argument.say(
    `R_{${n},${copies}} is that ring ${counted(copies, 'time')}, then the fresh label X = ${n + 1}. It is in U* ∩ K_${copies}. ` +
      `After t units, only the t processes ${isTwoWay(argument.algorithm) ? 'on each side of' : 'that follow'} X can have heard of it, ` +
      'and each of the others is in the state of its twin on the small ring.',
  );
  // It is told last but run first: it is nearly all the work, so its refusal or its time to go should not wait.
  const trial = argument.runSilently(large);
  const hasHeard = (process: number, round: number): boolean =>
    process < round || fresh - process <= (isTwoWay(argument.algorithm) ? round : 0);
  argument.compare({ large, small: small.setup, period: n, lastRound: Math.min(small.result.time, fresh), hasHeard });
  const leaderTwins = Array.from({ length: copies }, (_, copy) => copy * n + small.result.leaders[0]);
  const deaf = leaderTwins.filter((process) => !hasHeard(process, small.result.time));
  if (deaf.length > 1 && argument.twins && !argument.twins.differing) {
    argument.say(
      `Processes ${deaf[0]} and ${deaf[1]} are twins of the leader and have not heard of X by time T, so both lead.`,
    );
  }
  argument.tell(trial);
  if (trial.result.ok && (large.assume?.termination ?? large.algorithm.termination) === 'implicit') {
    argument.say('It terminates only implicitly, so those leaders may step down when they hear of X.');
  }
  return trial;
}

function runSmallRing(argument: Argument, n: number, k: number): Trial {
  const { algorithm } = argument;
  if (algorithm.knows.includes('k')) argument.say(`Fix k = ${k}: ${algorithm.name} is told that, whatever the ring.`);
  return argument.run(argument.setup(generateRing('ascending', { n }), { k }));
}

const endsTheArgument = ({ result, violations }: Trial): boolean =>
  violations.length > 0 || result.ending !== 'complete';

/** No algorithm terminates explicitly on all of U*, and so none on all of A. */
export function refuteUnbounded(argument: Argument, { n = 3, k = 2 }: RefuteOptions): Trial {
  const small = runSmallRing(argument, n, k);
  if (endsTheArgument(small)) return small;
  const sides = isTwoWay(argument.algorithm) ? 2 : 1;
  const copies = sides * Math.ceil(small.result.time / n) + 2;
  argument.say(
    `The class has no bound on multiplicity, so take ${sides === 2 ? '2' : ''}⌈T/n⌉ + 2 = ${copies} copies.`,
  );
  return runRepeated(argument, small, copies);
}

/** Ω(kn): an algorithm for U* ∩ K_k takes more than (k − 2)n units on distinct labels. */
export function refuteSpeed(argument: Argument, { n = 3, k = 8 }: RefuteOptions): Trial {
  const small = runSmallRing(argument, n, k);
  if (endsTheArgument(small)) return small;
  const least = timeLowerBound(n, k);
  argument.say(
    `For k = ${k}, a correct algorithm on one-way links takes at least ${k > 2 ? `(k−2)n + 1 = ${least} units` : 'one unit'} here, ` +
      (small.result.time < least ? 'so this one is too fast.' : 'and this one does.'),
  );
  return runRepeated(argument, small, k);
}
