import { isTwoWay, type Algorithm, type Scheduler } from '@ringleader/core';
import { asAlgorithm, asScheduler, guardAlgorithm, guardScheduler } from '@ringleader/guard';
import { instantiate, whyWrongRing } from '@ringleader/model';
import { createRandom, forEachRing, ringOfRanks, showRing, type Ring } from '@ringleader/ring';
import { schedulers } from '@ringleader/schedulers';
import { Run } from '@ringleader/simulator';
import { check } from './checker.js';
import { describeUndecided } from './explanation.js';
import type { CheckResult } from './result.js';

export interface ConformanceOptions {
  /** The largest ring for an algorithm. 4 unless given, or 3 on two-way links or with `neighbourCrashed`. */
  readonly upTo?: number;
  /** Loads a copy of the algorithm that shares nothing with it. */
  readonly fresh?: () => Algorithm;
  /** Seeded runs of each ring in place of a search, for a randomised algorithm with endlessly many states. */
  readonly samples?: number;
}

function requirePass({ counterexample, undecided, approach }: CheckResult): void {
  if (undecided) throw new Error(`${approach.algorithm} has no verdict: ${describeUndecided(undecided)}`);
  if (!counterexample) return;
  const reasons = counterexample.violations.map(({ property, detail }) => `${property}: ${detail}`);
  throw new Error(`${approach.algorithm} fails on ${showRing(counterexample.settings.ring)}: ${reasons.join('; ')}`);
}

function runUnderAdversaries(algorithm: Algorithm, ring: Ring): void {
  for (const scheduler of schedulers) {
    const instance = instantiate({ algorithm, ring, scheduler });
    if (whyWrongRing(instance)) continue;
    const { ok, violations } = new Run(instance).finish();
    const reason = violations.at(0)?.detail ?? 'it does not end';
    if (!ok) throw new Error(`${algorithm.name} fails on ${showRing(ring)} under ${scheduler.name}: ${reason}`);
  }
}

function conformAlgorithm(algorithm: Algorithm, options: ConformanceOptions): void {
  const { fresh, samples, upTo = isTwoWay(algorithm) || algorithm.neighbourCrashed ? 3 : 4 } = options;
  requirePass(check({ algorithm, fresh }, { upTo, samples }));
  if (algorithm.synchronous) return;
  if (samples === undefined) requirePass(check({ algorithm, fresh }, { upTo: Math.min(3, upTo), interleavings: true }));
  const guarded = guardAlgorithm(algorithm);
  for (let n = 1; n <= upTo; n++) {
    forEachRing(n, { rings: algorithm.rings }, (ranks) => runUnderAdversaries(guarded, ringOfRanks([...ranks])));
  }
}

/** Adds and takes turns in a seeded order, as a run would, and yields each turn taken. */
function* exercise(scheduler: Scheduler, n: number, seed: number): Generator<number> {
  const agenda = scheduler.create({ n, random: createRandom(seed) });
  const choose = createRandom(seed + 1);
  const held: number[] = [];
  const add = (turn: number, process: number, starts: boolean): void => {
    held.push(turn);
    agenda.add(turn, process, starts);
  };
  for (let process = 0; process < n; process++) add(2 * n + process, process, true);
  for (let taken = 0; held.length > 0; taken++) {
    const turn = agenda.take();
    if (!held.includes(turn)) throw new Error(`${scheduler.name} returned ${turn}, which is not a turn that it holds`);
    held.splice(held.indexOf(turn), 1);
    yield turn;
    for (let sends = taken < 200 ? choose(3) : 0; sends > 0; sends--) {
      const link = choose(2 * n);
      add(link, link >> 1, false);
    }
  }
}

function conformScheduler(scheduler: Scheduler): void {
  for (let seed = 1; seed <= 40; seed++) {
    const n = 1 + (seed % 9);
    const alone = [...exercise(scheduler, n, seed)];
    // Two runs at once show state that is kept outside `create`.
    const [ours, other] = [exercise(scheduler, n, seed), exercise(scheduler, n + 1, seed)];
    if (!alone.every((turn) => (other.next(), ours.next().value === turn))) {
      throw new Error(`${scheduler.name} gives two orders for one seed: use only the random that create is given`);
    }
  }
}

/**
 * Throws unless an algorithm or a scheduler keeps its contract. Call it from a test.
 *
 * An algorithm must have the right form, be pure, and pass on every small ring of its class, under every scheduler and
 * interleaving. A scheduler must give back each turn exactly once, in an order that its seed fixes.
 */
export function assertConformance(part: Algorithm | Scheduler, options: ConformanceOptions = {}): void {
  if ('rings' in part || 'receive' in part) conformAlgorithm(asAlgorithm(part), options);
  else conformScheduler(guardScheduler(asScheduler(part)));
}
