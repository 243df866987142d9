import type { CheckOptions, Subject } from '@ringleader/checker';
import { DEFAULT_SEED, orderMatters, type Setup } from '@ringleader/model';
import { classify, createRandom, deriveSeed, ringOfRanks, type Random } from '@ringleader/ring';
import { schedulers } from '@ringleader/schedulers';

/** One run on a large ring. */
export interface Trial {
  readonly ranks: readonly number[];
  /** Stands for all else: the scheduler, the seed, and what the processes are told. The plainest is 0. */
  readonly variation: number;
  /** `leader`: it crashes once the ring is silent. `seeded`: as many as may, at seeded moments. Otherwise nothing does. */
  readonly crashing?: 'leader' | 'seeded';
}

const hasSchedules = ({ algorithm, channel }: Subject): boolean =>
  orderMatters({ assumptions: algorithm, faults: channel?.faults ? 1 : 0 });

/** In how many variations a ring is worth running: one for each scheduler, unless the ring alone decides the run. */
export function variationsFor(subject: Subject): number {
  const { knows, randomised, links } = subject.algorithm;
  const varies = randomised === true || links === 'unoriented' || knows.some((fact) => fact !== 'n');
  return varies || hasSchedules(subject) || subject.channel?.faults ? schedulers.length : 1;
}

/** All, one or about half, in turn. */
function drawInitiators(n: number, variation: number, random: Random): number[] | undefined {
  if (variation % 3 === 0) return undefined;
  const sure = random(n);
  const isInitiator = (process: number): boolean => process === sure || (variation % 3 === 2 && random(2) === 0);
  return Array.from({ length: n }, (_, process) => process).filter(isInitiator);
}

/** It holds only what a command can give, so that one can repeat the run. Ports and coins follow from the seed. */
export function setupOf({ ranks, variation, crashing }: Trial, subject: Subject, options: CheckOptions): Setup {
  const { algorithm, channel } = subject;
  const { knows } = algorithm;
  const { params, maxMessages, seed = DEFAULT_SEED } = options;
  const [ring, n] = [ringOfRanks(ranks), ranks.length];
  const random = createRandom(deriveSeed(seed, 'variation', variation));
  const drawn = { min: 1 + random(n), max: n + random(n + 1) };
  const bounds =
    [
      { min: n, max: n },
      { min: 1, max: 2 * n },
    ].at(variation % 4) ?? drawn;
  return {
    ...{ algorithm, channel, ring, params, maxMessages },
    k: knows.includes('k') ? (options.k ?? classify(ring).multiplicity + (variation % 2)) : undefined,
    bounds: knows.includes('bounds') ? (options.bounds ?? bounds) : undefined,
    initiators: knows.includes('initiator') ? drawInitiators(n, variation, random) : undefined,
    scheduler: crashing || hasSchedules(subject) ? schedulers[variation % schedulers.length] : undefined,
    // Bounds are only for runs with no fault.
    faults: channel?.faults && variation % 2 === 0 ? 0 : options.faults,
    // A command that gave no number would get the exercise's.
    crashes: crashing === 'seeded' ? options.crashes : options.crashes && !crashing ? 0 : undefined,
    crash: crashing === 'leader' ? [crashing] : undefined,
    crashesWhen: crashing && options.crashesWhen,
    seed: variation === 0 ? options.seed : deriveSeed(seed, 'run', variation),
  };
}
