import type { Algorithm, Assumptions, Label, Setting } from '@ringleader/core';
import { maySayImpossible, mustElect } from '@ringleader/judge';
import { leastRotation, rotationPeriod, type Classification } from '@ringleader/ring';
import type { Setup } from './setup.js';

/** The parts of an instance from which the outcome follows. */
interface Facts {
  readonly setup: Setup;
  readonly assumptions: Assumptions;
  readonly classes: Classification;
  readonly labels: readonly Label[];
  readonly told: Setting;
  readonly flipped: readonly number[];
}

/** A number for what each process starts from: being an initiator tells it from its homonyms, as another label would. */
function identities({ setup, told }: Facts): number[] {
  const word = setup.ring.ranks.map((rank) => 2 * rank);
  for (const process of told.initiators) word[process]++;
  return word;
}

/**
 * Whether a reflection swaps every process with a twin whose ports point the other way, so that the two do the same in
 * every round. On 1,1,2,2 with the ports of processes 1 and 3 reversed, one swaps 0 with 1 and 2 with 3. That is when
 * the ring, read backwards with every process turned round, is a rotation of itself.
 */
function hasMirror(facts: Facts): boolean {
  const word = identities(facts).map((identity) => 2 * identity);
  for (const process of facts.flipped) word[process] |= 1;
  const image = word.map((letter) => letter ^ 1).reverse();
  const [ours, theirs, n] = [leastRotation(word), leastRotation(image), word.length];
  return word.every((_, place) => word[(ours + place) % n] === image[(theirs + place) % n]);
}

function isSymmetric(facts: Facts): boolean {
  const { assumptions, classes } = facts;
  if (classes.hasUniqueLabel) return false;
  if (!classes.asymmetric && rotationPeriod(identities(facts)) < classes.n) return true;
  // A mirror leaves two links in place, and in a weak election the two ends of one may lead together.
  return assumptions.links === 'unoriented' && !assumptions.weak && hasMirror(facts);
}

/** Whether `accepts` allows the ring written out so many times, with its processes told the same. */
function acceptsCopies({ setup, assumptions, classes, labels, told }: Facts, copies: number): boolean {
  const { algorithm, assume } = setup;
  if (!algorithm.accepts || assume?.rings !== undefined) return true;
  const laps = Array.from({ length: copies }, (_, lap) => lap);
  const setting: Setting = {
    ...told,
    n: copies * classes.n,
    k: assumptions.knows.includes('k') ? told.k : copies * classes.multiplicity,
    initiators: laps.flatMap((lap) => told.initiators.map((process) => lap * classes.n + process)),
  };
  return algorithm.accepts(
    laps.flatMap(() => labels),
    setting,
  );
}

/** Whether the right outcome is a leader, rather than "impossible". */
export function isLeaderDue(facts: Facts): boolean {
  const { assumptions, classes, told } = facts;
  if (!maySayImpossible(assumptions)) return true;
  const ring = { ...classes, asymmetric: !isSymmetric(facts) };
  return mustElect(assumptions, ring, told, (copies) => acceptsCopies(facts, copies));
}

/** Whether that may differ between rings with the same classification and the same setting. */
export function outcomeDependsOnLabels(
  algorithm: Algorithm,
  assumptions: Assumptions,
  classes: Classification,
): boolean {
  const mayBeMirrored = assumptions.links === 'unoriented' && !classes.hasUniqueLabel;
  const isNarrowed = algorithm.accepts !== undefined && assumptions.knows.includes('bounds');
  return maySayImpossible(assumptions) && (!classes.asymmetric || mayBeMirrored || isNarrowed);
}
