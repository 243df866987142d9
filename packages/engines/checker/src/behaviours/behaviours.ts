// Cuts the behaviours of one size into parts, with no need to know them beforehand. With homonyms, the parts share out
// the patterns. Distinct labels have one pattern, and there each of 2ᵈ parts takes its own sides of the first d forks.
import type { Instance } from '@ringleader/model';
import { createRandom, type Ring, type RingFamily } from '@ringleader/ring';
import type { Source } from './open-steps.js';
import { hasHomonyms, Patterns } from './patterns.js';
import { Walk, type Behaviour } from './walk.js';

/** Below this size, all the rings are run in the time that it takes to learn the steps. */
export const BEHAVIOURS_FROM = 8;
/** 2¹² parts keep each to a second or so at the greatest sizes that are in reach, and cost a few seconds in all. */
const MOST_FORKS_OF_A_PART = 12;
/** Random walks for an estimate. They put it within a factor of three, in some tens of milliseconds. */
const DRAWS = 1000;
/** A draw takes a walk in each setting. Where those are many, as with initiators, the draws end after so many walks. */
const ENOUGH_WALKS = 10_000;
/** A run cannot fork more often than its labels make pairs. */
const mostForks = (n: number): number => (n * (n - 1)) / 2;

/** One of so many parts of the behaviours of one size. */
export interface Part {
  readonly n: number;
  readonly index: number;
  readonly of: number;
}

/** Visits the instances that stand for a ring, with the number of each one's setting, while `visit` returns true. */
export type InstancesOf = (
  ring: Ring,
  visit: (instance: Instance, setting: number, settings: number) => boolean,
) => void;

export type VisitBehaviour = (behaviour: Behaviour, instance: Instance, setting: number, settings: number) => boolean;

/** The parts grow in number about as the work does: twice or four times for each process more. */
export function partsOf(n: number, family: RingFamily): Part[] {
  const doublings = hasHomonyms(family) ? 2 * (n - 6) : n - 8;
  const of = 2 ** Math.max(0, Math.min(MOST_FORKS_OF_A_PART, doublings));
  return Array.from({ length: of }, (_, index) => ({ n, index, of }));
}

/** The bits of the index, mixed one to one, so that neither a shard nor a stretch of time gets parts that are alike. */
function pathOf({ index, of }: Part): boolean[] {
  const forks = Math.log2(of);
  const product = Math.imul(index, 0x9e3779b1) & (of - 1);
  const mixed = product ^ (product >> Math.ceil(forks / 2));
  return Array.from({ length: forks }, (_, fork) => ((mixed >> fork) & 1) === 1);
}

/** The behaviours of one algorithm on the rings of a family. */
export class Behaviours {
  private readonly walk: Walk;
  private patterns: Patterns | undefined;
  private parts = 0;

  /** `onRing` hears of a ring on which the algorithm is about to be run. */
  constructor(
    source: Source,
    private readonly family: RingFamily,
    private readonly instancesOf: InstancesOf,
    private readonly onRing?: (ring: Ring) => void,
  ) {
    this.walk = new Walk(source, onRing);
  }

  /** Visits the behaviours of a part while `visit` returns true. Returns the rings of the patterns that it has finished. */
  forEachIn(part: Part, visit: VisitBehaviour): bigint {
    const { walk, family } = this;
    if (this.patterns?.n !== part.n || this.parts !== part.of)
      [this.patterns, this.parts] = [new Patterns(part.n, family), part.of];
    const [index, of, path] = hasHomonyms(family) ? [part.index, part.of, []] : [0, 1, pathOf(part)];
    let rings = 0n;
    let goesOn = true;
    this.patterns.forEachIn(index, of, ({ ring, order }) => {
      let covered = 0n;
      this.onRing?.(ring);
      this.instancesOf(ring, (instance, setting, settings) => {
        let isOurs = false;
        goesOn = walk.forEach(instance, order, path, (behaviour) => {
          // A run that ends before the path does is met by several parts, and belongs to the first.
          isOurs = !path.includes(true, behaviour.depth);
          return !isOurs || visit(behaviour, instance, setting, settings);
        });
        // The forks divide the extensions of the root among the behaviours, so those need not be counted one by one.
        if (setting === 0 && (isOurs as boolean)) covered = walk.root.countExtensions();
        return goesOn;
      });
      if (goesOn) rings += covered;
      return goesOn;
    });
    return rings;
  }

  /**
   * About how many behaviours one size has, by Knuth's method: a run that takes a random side at each of d forks counts
   * for 2ᵈ. It is the same on every machine. `visit` sees each run, and can give up by returning false.
   */
  estimate(n: number, visit: VisitBehaviour): number | undefined {
    const patterns = new Patterns(n, this.family);
    const random = createRandom(n);
    let [sum, draws, walks, goesOn] = [0, 0, 0, true];
    for (; draws < DRAWS && walks < ENOUGH_WALKS && goesOn; draws++) {
      const drawn = patterns.draw(random);
      if (!drawn) continue;
      this.instancesOf(drawn.pattern.ring, (instance, setting, settings) => {
        const path = Array.from({ length: mostForks(n) }, () => random(2) === 1);
        walks++;
        goesOn = this.walk.forEach(instance, drawn.pattern.order, path, (behaviour) => {
          sum += drawn.weight * 2 ** behaviour.depth;
          return visit(behaviour, instance, setting, settings);
        });
        return goesOn;
      });
    }
    return goesOn ? sum / draws : undefined;
  }
}
