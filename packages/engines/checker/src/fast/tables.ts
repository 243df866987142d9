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
import { MOST_PROCESSES, TabledRuns, tableFor } from './tabled-runs.js';

const SAMPLE = 128;
const MOST_STEPS_IN_THE_SAMPLE = 20_000;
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
  /** The steps of the samples, which are not confirmed. */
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
    if (!this.areFew[n]) return undefined;
    this.runs ??= new TabledRuns(this.recording ? tableFor(this.recording) : (this.sampled as StepTable));
    // The sample may have misled, and a table must not grow without end.
    if (this.runs.table.size > 2 * MOST_STEPS) {
      this.runs = new TabledRuns(tableFor(this.recording ?? this.algorithm));
      this.sampled = undefined;
    }
    return this.runs.pass(instance, hooks.onCost);
  }

  private decide(n: number, hooks: CheckHooks): void {
    if (this.areFew[n] !== undefined) return;
    const { approach, options } = this;
    const { ring } = options;
    const family = familyOf(approach, options);
    const applies =
      approach.method === 'one-run' && !approach.assumptions.synchronous && !options.odds && n <= MOST_PROCESSES;
    const all = ring || !applies ? 1 : estimateRings(n, family);
    const isWorthIt = applies && (this.recording !== undefined || all >= RINGS_WORTH_A_TABLE);
    // Steps that are too many for smaller rings need no new sample.
    if (isWorthIt && this.recording && !ring && sizesOf(options).includes(n - 1)) this.decide(n - 1, hooks);
    const sample = (): Ring[] => (ring ? [ring] : drawRings(n, family, Math.min(all, SAMPLE)));
    this.areFew[n] = isWorthIt && n < this.smallestWithMany && this.sampleShowsFew(sample(), all, hooks);
    if (isWorthIt && !this.areFew[n]) this.smallestWithMany = Math.min(this.smallestWithMany, n);
  }

  /** It follows the growth of the steps from half of the sample to the whole, and on to all the rings. */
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
