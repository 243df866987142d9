import { InputError } from '@ringleader/core';
import { describeGenerator, ringFrom, type LabelGenerator } from './label-generator.js';
import { createRandom, shuffle, type Random } from './random.js';
import { checkRingSize, ringOfRanks, type Ring } from './ring.js';
import { rotationPeriod } from './words.js';

export interface RingGenerator {
  readonly name: string;
  readonly summary: string;
  readonly ranks: (n: number, k: number, random: Random) => number[];
}

const upTo = (n: number): number[] => Array.from({ length: n }, (_, i) => i);

/** Groups of these sizes, with the labels dealt to them at random, in a random order. */
function scatter(sizes: number[], random: Random): number[] {
  return shuffle(
    shuffle(sizes, random).flatMap((size, rank) => new Array<number>(size).fill(rank)),
    random,
  );
}

/** As many groups of k as fit in n, and one of what is left. */
function groupsOf(k: number, n: number): number[] {
  return upTo(Math.ceil(n / k)).map((group) => Math.min(k, n - group * k));
}

function unique(n: number, k: number, random: Random): number[] {
  const singles = Math.max(1, Math.min(Math.floor(n / 5), n - k));
  return scatter([...groupsOf(1, singles), ...groupsOf(k, n - singles)], random);
}

function asymmetric(n: number, k: number, random: Random): number[] {
  const sizes = groupsOf(Math.max(1, Math.min(k, n - 1)), n);
  for (;;) {
    const ranks = scatter(sizes, random);
    if (rotationPeriod(ranks) === n) return ranks;
  }
}

function symmetric(n: number, k: number, random: Random): number[] {
  if (k < 2 || n % k !== 0) {
    throw new InputError(`a symmetric ring is k copies of one sequence, so k must be at least 2 and divide n = ${n}`);
  }
  const period = shuffle(upTo(n / k), random);
  return upTo(n).map((process) => period[process % period.length]);
}

/** The paper's R_{n,k}: the ring repeated k times, then one fresh label, greater than the rest. */
export function lowerBoundRing(base: readonly number[], k: number): Ring {
  checkRingSize(base.length * k + 1);
  const fresh = base.reduce((a, b) => Math.max(a, b)) + 1;
  return ringOfRanks([...upTo(k).flatMap(() => base), fresh]);
}

export const generators: readonly RingGenerator[] = [
  { name: 'distinct', summary: 'labels 1 to n, shuffled', ranks: (n, _k, random) => shuffle(upTo(n), random) },
  { name: 'ascending', summary: 'labels 1 to n in the direction of messages', ranks: upTo },
  { name: 'descending', summary: 'labels n to 1 in the direction of messages', ranks: (n) => upTo(n).reverse() },
  { name: 'unique', summary: 'in U* ∩ K_k: a fifth of the processes unique, the rest in groups of k', ranks: unique },
  { name: 'asymmetric', summary: 'in A ∩ K_k: labels in groups of k, shuffled', ranks: asymmetric },
  { name: 'symmetric', summary: 'k copies of n/k distinct labels', ranks: symmetric },
  { name: 'anonymous', summary: 'n equal labels', ranks: (n) => new Array<number>(n).fill(0) },
  {
    name: 'lower-bound',
    summary: "the paper's R_{n,k}: 1 to n repeated k times, then one fresh label",
    ranks: (n, k) => [...lowerBoundRing(upTo(n), k).ranks],
  },
];

export interface GeneratorOptions {
  readonly n: number;
  /** The greatest multiplicity, reached whenever n leaves room for it. 2 unless given. */
  readonly k?: number;
  /** 1 unless given. */
  readonly seed?: number;
}

const builtInGenerator = (kind: string): RingGenerator | undefined =>
  generators.find(({ name }) => name === kind.toLowerCase());

export const isBuiltInGenerator = (name: string): boolean => builtInGenerator(name) !== undefined;

function draw(kind: string | LabelGenerator, { n, k = 2 }: GeneratorOptions, random: Random): Ring {
  checkRingSize(n);
  if (!Number.isInteger(k) || k < 1) throw new InputError('k is a whole number, at least 1');
  if (typeof kind !== 'string') return ringFrom(kind, { n, k, random });
  const generator = builtInGenerator(kind);
  if (!generator) {
    const known = generators.map(({ name }) => name).join(', ');
    throw new InputError(`there is no generator ${JSON.stringify(kind)}; choose from ${known}`);
  }
  return ringOfRanks(generator.ranks(n, k, random));
}

/** From a built-in generator, by name, or from one of the caller's own. */
export function generateRing(kind: string | LabelGenerator, options: GeneratorOptions): Ring {
  const drawOnce = (): Ring => draw(kind, options, createRandom(options.seed ?? 1));
  const ring = drawOnce();
  if (typeof kind === 'string' || JSON.stringify(ring) === JSON.stringify(drawOnce())) return ring;
  throw new InputError(
    `${describeGenerator(kind)} made two rings from one seed, so no result could be repeated; ` +
      'take every choice from the random(limit) that it is given, and keep nothing between calls',
  );
}

/** If not, every seed gives the same ring. */
export function drawsAtRandom(kind: string | LabelGenerator, options: GeneratorOptions): boolean {
  const random = createRandom(options.seed ?? 1);
  let draws = 0;
  draw(kind, options, (limit) => {
    draws++;
    return random(limit);
  });
  return draws > 0;
}
