import { deriveSeed, drawsAtRandom, generateRing } from '@ringleader/ring';
import { generateFor, generatorOf, nameOfGenerator } from '../generators.js';
import type { RecordKeeper } from './record-keeper.js';
import type { SearchParts, SearchTerms } from './terms.js';

/** The rings of one generator, to which a search is confined. */
export interface Drawing {
  /** A name or a path. */
  readonly source: string;
  readonly name: string;
  /** What the generator is given. */
  readonly n: number;
  readonly k: number;
  /** The size of its rings, which only for `lower-bound` is not n. */
  readonly size: number;
  /** Whether it has more than one ring. */
  readonly atRandom: boolean;
}

/** A unit of such a search. */
export interface Draws {
  readonly drawing: Drawing;
  /** The draws of the units before it. */
  readonly before: number;
  readonly count: number;
}

/** Unless more are asked for. Random rings seldom cost much more than the costliest of so many. */
export const MOST_DRAWS_UNASKED = 1000;

export function drawingOf(
  source: string,
  options: { n: number; k: number; seed?: number },
  parts: SearchParts,
): Drawing {
  const generator = generatorOf(source, parts);
  const size = generateRing(generator, options).ranks.length;
  const { n, k } = options;
  return { source, name: nameOfGenerator(generator), n, k, size, atRandom: drawsAtRandom(generator, options) };
}

export function planDraws(drawing: Drawing, all: number, each: number): Draws[] {
  return Array.from({ length: Math.ceil(all / each) }, (_, unit) => ({
    drawing,
    before: unit * each,
    count: Math.min(each, all - unit * each),
  }));
}

/** The first ring has the search's own seed, so it is the one that `generate` prints. */
export function draw(
  terms: SearchTerms,
  { drawing, before, count }: Draws,
  parts: SearchParts,
  keeper: RecordKeeper,
): void {
  const [algorithm, generator] = [parts.algorithm(terms.algorithm), generatorOf(drawing.source, parts)];
  for (let turn = before; turn < before + count && !keeper.stopped; turn++) {
    const seed = turn === 0 ? terms.seed : deriveSeed(terms.seed, 'draw', turn);
    keeper.run(generateFor(algorithm, generator, { n: drawing.n, k: drawing.k, seed }));
  }
}
