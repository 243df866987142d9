import type { Random } from '@ringleader/ring';

/**
 * A small change to a ring, in place. Labels come in as even numbers, which leaves room for a new one between any two.
 * None of the changes looks at which way the labels run, so none favours any order.
 */
type Change = (labels: number[], random: Random) => void;

/** From 1 to `most`, with each doubling equally likely: a search needs long jumps early and short ones late. */
function reach(most: number, random: Random): number {
  const scale = 2 ** random(32 - Math.clz32(most));
  return scale + random(Math.min(scale, most - scale + 1));
}

/** Two different places, i < j. The caller has turned the ring, so no stretch needs to wrap round. */
function twoPlaces({ length }: readonly number[], random: Random): [number, number] {
  const distance = reach(length - 1, random);
  const i = random(length - distance);
  return [i, i + distance];
}

const swapProcesses: Change = (labels, random) => {
  const [i, j] = twoPlaces(labels, random);
  [labels[i], labels[j]] = [labels[j], labels[i]];
};

const moveProcess: Change = (labels, random) => {
  const [i, j] = twoPlaces(labels, random);
  const [from, to] = random(2) === 0 ? [i, j] : [j, i];
  labels.splice(to, 0, ...labels.splice(from, 1));
};

const reverseStretch: Change = (labels, random) => {
  for (let [i, j] = twoPlaces(labels, random); i < j; i++, j--) [labels[i], labels[j]] = [labels[j], labels[i]];
};

const swapStretches: Change = (labels, random) => {
  const [i, j] = twoPlaces(labels, random);
  const stretch = labels.slice(i, j + 1);
  const turn = 1 + random(j - i);
  stretch.forEach((_, place) => (labels[i + place] = stretch[(place + turn) % stretch.length]));
};

const giveNewLabel: Change = (labels, random) => {
  const shift = 2 * reach(labels.length, random) - 1;
  labels[random(labels.length)] += random(2) === 0 ? shift : -shift;
};

const copyStretch: Change = (labels, random) => {
  const [from, to] = [random(labels.length), random(labels.length)];
  labels.copyWithin(to, from, from + reach(labels.length - 1, random));
};

const AMONG_DISTINCT = [swapProcesses, moveProcess, reverseStretch, swapStretches, giveNewLabel];
const AMONG_HOMONYMS = [...AMONG_DISTINCT, copyStretch];

function ranksOf(labels: readonly number[]): number[] {
  // Labels lie between −2n and 4n.
  const offset = 2 * labels.length;
  const ranks = new Int32Array(3 * offset);
  for (const label of labels) ranks[label + offset] = 1;
  for (let place = 0, next = 0; place < ranks.length; place++) if (ranks[place] === 1) ranks[place] = next++;
  return labels.map((label) => ranks[label + offset]);
}

/** Several changes at once can leave a peak that no single one can, so one in so many is followed by another. */
const CHANGES_PER_REPEAT = 4;

/** A ring near this one, which has at least two processes. It may have left the class that this one is in. */
export function neighbourOf(ranks: readonly number[], homonyms: boolean, random: Random): number[] {
  const changes = homonyms ? AMONG_HOMONYMS : AMONG_DISTINCT;
  const turn = random(ranks.length);
  const labels = ranks.map((_, place) => 2 * ranks[(place + turn) % ranks.length]);
  changes[random(changes.length)](labels, random);
  const neighbour = ranksOf(labels);
  return random(CHANGES_PER_REPEAT) === 0 ? neighbourOf(neighbour, homonyms, random) : neighbour;
}
