import { InputError } from '@ringleader/core';
import type { Setup } from '@ringleader/model';
import { generateRing, ringOfRanks, showRing, type Ring } from '@ringleader/ring';
import { counted, mention } from '@ringleader/text';
import type { Argument, RefuteOptions } from './argument.js';
import type { Trial } from './trial.js';

/** Two copies make the argument already, and a symmetric ring may run on to its message budget. */
const LARGEST_CONSTRUCTION = 1000;

function repeated(period: readonly number[], copies: number): Ring {
  if (period.length * copies > LARGEST_CONSTRUCTION) {
    throw new InputError(`the construction is limited to ${counted(LARGEST_CONSTRUCTION, 'process', 'processes')}`);
  }
  return ringOfRanks(Array.from({ length: copies }, () => period).flat());
}

function greatestProperDivisor(n: number): number {
  let divisor = Math.floor(n / 2);
  while (n % divisor !== 0) divisor--;
  return divisor;
}

function runSymmetric(argument: Argument, setup: Setup, period: number): Trial {
  const copies = setup.ring.ranks.length / period;
  argument.say(
    `A rotation by ${period} leaves ${showRing(setup.ring)} unchanged. So processes that far apart are twins: ` +
      `their states are equal after every round, and leaders come in multiples of ${copies}.`,
  );
  const trial = argument.run(setup);
  argument.compare({ large: setup, period, lastRound: trial.result.time });
  return trial;
}

/** No algorithm elects on all of K_k, even with implicit termination. */
export function refuteBounded(argument: Argument, { n = 2, k = 2 }: RefuteOptions): Trial {
  if (k < 2)
    throw new InputError(
      `K_1 is the rings of distinct labels, where election is possible; use ${mention({ k: 2 })} or more`,
    );
  const ring = repeated(generateRing('ascending', { n }).ranks, k);
  argument.say(`Repeat ${counted(n, 'distinct label')} ${k} times. That ring is in K_${k}.`);
  return runSymmetric(argument, argument.setup(ring, { k }), n);
}

/** Delporte-Gallet et al.: with no more labels than the greatest proper divisor of n, some ring is symmetric. */
export function refuteFewLabels(argument: Argument, { n = 6, labels, k }: RefuteOptions): Trial {
  if (n < 2) throw new InputError(`a ring of one always elects; use ${mention({ n: 2 })} or more`);
  const period = greatestProperDivisor(n);
  const used = labels ?? period;
  if (used > period) {
    throw new InputError(
      `${used} labels are enough for n = ${n}: that is more than its greatest proper divisor, ${period}, so no such ring is symmetric`,
    );
  }
  argument.say(
    `The greatest proper divisor of n = ${n} is ${period}, so ${counted(used, 'label')} can be laid out in ${n / period} equal parts.`,
  );
  const part = generateRing('ascending', { n: period }).ranks.map((rank) => Math.min(rank, used - 1));
  return runSymmetric(
    argument,
    argument.setup(repeated(part, n / period), { k: truthfulK(k, part, n / period) }),
    period,
  );
}

/** The k to tell the algorithm, which must be true of the ring. */
function truthfulK(k: number | undefined, part: readonly number[], copies: number): number {
  return Math.max(k ?? 1, copies * part.filter((rank) => rank === part.at(-1)).length);
}

/** Flocchini et al.: on a symmetric ring even weak election is impossible, though n is known. */
export function refuteWeak(argument: Argument, options: RefuteOptions): Trial {
  const { n = 4 } = options;
  if (n < 3) throw new InputError(`on a ring of two, any two leaders are neighbours; use ${mention({ n: 3 })} or more`);
  argument.say(
    'Weak election allows two leaders if they are neighbours. Twins on this ring are three or more, or not neighbours.',
  );
  return refuteFewLabels(argument, { ...options, n, labels: Math.min(2, greatestProperDivisor(n)) });
}

/** Dobrev and Pelc: bounds that admit a ring twice over leave it without an election. */
export function refuteLooseBounds(argument: Argument, { bounds = { min: 3, max: 6 }, k = 2 }: RefuteOptions): Trial {
  const { min, max } = bounds;
  if (max < 2 * min) throw new InputError(`the bounds ${min},${max} admit no ring twice over: that needs M ≥ 2m`);
  const told = { bounds, k: Math.max(2, k) };
  const ring = generateRing('ascending', { n: min });
  const double = argument.setup(repeated(ring.ranks, 2), told);
  argument.say(
    `The bounds ${min},${max} admit both ${showRing(ring)} and that ring twice over, where no leader can be elected.`,
  );
  const small = argument.run(argument.setup(ring, told));
  argument.say('Each process of the double ring sees just what its twin on the small one sees, and so does the same.');
  argument.compare({ large: double, small: small.setup, period: min, lastRound: small.result.time });
  return small.result.leaders.length === 0 ? small : argument.run(double, false);
}
