import type { Algorithm } from '@ringleader/core';
import type { StepTable } from '@ringleader/explorer';
import type { Instance } from '@ringleader/model';
import type { OutsideCoverage } from '@ringleader/purity';
import {
  classify,
  createRandom,
  estimateRings,
  inClass,
  ringOfRanks,
  shuffle,
  type Ring,
  type RingFamily,
} from '@ringleader/ring';
import type { Approach } from '../approach.js';
import type { Instances } from '../instances.js';
import type { CheckHooks, CheckOptions } from '../options.js';
import { familyOf, sizesOf } from '../units.js';
import { MOST_PROCESSES } from './synchronous-run.js';
import { TabledRuns, tableFor } from './tabled-runs.js';

/** Rings of each size: enough to show how the steps grow, in some milliseconds. */
const SAMPLE = 128;
/** A sample with more is given up, since a step that is taken for a table costs far more than one in a run. */
const MOST_STEPS_IN_THE_SAMPLE = 20_000;
/** About as many as `Rows` has cells for. */
const MOST_STEPS = 250_000;
/** With no purity to test, fewer rings than this are run before a table has been filled. */
const RINGS_WORTH_A_TABLE = 5000;

/** Seeded rings of a family, with repeats. A narrow family may give fewer than are asked for. */
function drawRings(n: number, family: RingFamily, count: number): Ring[] {
  const random = createRandom(n);
  const copies = family.rings === 'distinct' ? 1 : Math.min(n, family.k ?? n);
  const pool = Array.from({ length: Math.min(n, family.labels ?? n) * copies }, (_, i) => Math.floor(i / copies));
  return Array.from({ length: 2 * count }, () => shuffle(pool, random).slice(0, n))
    .map((word) => ringOfRanks(word.map((label) => new Set(word.filter((other) => other < label)).size)))
    .filter((ring) => ring.ranks.length === n && inClass(classify(ring), family.rings))
    .slice(0, count);
}

/**
 * Decides for which sizes a check's runs go on tables: those whose different steps are few. That is settled from a
 * sample, and not from what this thread has met, so that a result does not depend on the threads.
 */
export class Tables {
  private runs: TabledRuns | undefined;
  /** The steps of the samples. They are not tested for purity, so only a trusted algorithm's runs go on to use them. */
  private sampled: StepTable | undefined;
  private readonly areFew: (boolean | undefined)[] = [];
  private smallestWithMany = Infinity;

  /** `recording` is the algorithm for the table itself, if its steps are to be confirmed. */
  constructor(
    private readonly algorithm: Algorithm,
    private readonly recording: Algorithm | undefined,
    private readonly instances: Instances,
    private readonly approach: Approach,
    private readonly options: CheckOptions,
    private readonly outsideCoverage: OutsideCoverage,
  ) {}

  /** The messages of the instance's run, if a table shows that it is correct. */
  pass(instance: Instance, hooks: CheckHooks): number | undefined {
    const { n } = instance.size;
    if (this.areFew[n] === undefined) {
      this.outsideCoverage(() => this.decide(n, hooks));
      hooks.onRing?.(instance.setup.ring);
    }
    return this.areFew[n] ? this.currentRuns().pass(instance, hooks.onCost) : undefined;
  }

  /** The steps that runs have taken, which behaviours use too. */
  get table(): StepTable {
    return this.currentRuns().table;
  }

  forget(): void {
    this.runs = this.sampled = undefined;
  }

  private currentRuns(): TabledRuns {
    // The sample may have misled, and a table must not grow without end.
    if (this.runs && this.runs.table.size > 2 * MOST_STEPS) this.forget();
    const { recording, algorithm } = this;
    return (this.runs ??= new TabledRuns(recording ? tableFor(recording) : (this.sampled ??= tableFor(algorithm))));
  }

  private decide(n: number, hooks: CheckHooks): void {
    const { approach, options, recording } = this;
    const { ring, odds } = options;
    if (this.areFew[n] !== undefined) return;
    this.areFew[n] = false;
    if (approach.method !== 'one-run' || approach.assumptions.synchronous || odds || n > MOST_PROCESSES) return;
    const family = familyOf(approach, options);
    const all = ring ? 1 : estimateRings(n, family);
    if (!recording && all < RINGS_WORTH_A_TABLE) return;
    // Steps that are too many for smaller rings need no new sample.
    if (recording && !ring && sizesOf(options).includes(n - 1)) this.decide(n - 1, hooks);
    if (n >= this.smallestWithMany) return;
    this.areFew[n] = this.sampleShowsFew(ring ? [ring] : drawRings(n, family, Math.min(all, SAMPLE)), all, hooks);
    if (!this.areFew[n]) this.smallestWithMany = n;
  }

  /**
   * It follows the growth of the steps from half of the sample to the whole, and on to all the rings. Say that 64 rings
   * have 2,000 steps and 128 have 2,400, which is 1.2 times as many for each doubling. Then 128 × 2¹² rings should have
   * 2,400 × 1.2¹², or 21,000, which is few. Where states hold histories the factor is near 2, and that gives millions.
   */
  private sampleShowsFew(sample: readonly Ring[], all: number, hooks: CheckHooks): boolean {
    const runs = new TabledRuns((this.sampled ??= tableFor(this.algorithm)));
    const hasRoom = (): boolean => runs.steps.size <= MOST_STEPS_IN_THE_SAMPLE;
    const sizes = sample.map((ring) => {
      if (!hasRoom()) return Infinity;
      hooks.onRing?.(ring);
      this.instances.forEach(ring, (instance) => {
        runs.pass(instance);
        return hasRoom();
      });
      return runs.steps.size;
    });
    const [half, whole] = [sizes[SAMPLE / 2 - 1], runs.steps.size];
    return (
      hasRoom() &&
      (sizes.length < SAMPLE || half === 0 || whole * (all / SAMPLE) ** Math.log2(whole / half) <= MOST_STEPS)
    );
  }
}
