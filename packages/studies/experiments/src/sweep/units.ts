import { InputError } from '@ringleader/core';
import { describeWork, HOPELESS_STEPS, STEPS_PER_UNIT } from '@ringleader/metrics';
import { mention } from '@ringleader/text';
import { isDealtTo, WHOLE, type Shard } from '../shards/shard.js';
import type { Cell, SweepPlan } from './grid.js';

/** Some samples of one cell. */
export interface SweepUnit extends Cell {
  /** The runs of the grid that come before this cell's. */
  readonly runsBefore: number;
  /** Counted from 1. */
  readonly samples: readonly number[];
  readonly seed: number;
  readonly maxMessages?: number;
}

/** The rows of a unit go between threads, and into the saved progress, in one piece. */
const MOST_RUNS_IN_A_UNIT = 500;

/** The work of one shard. Runs are dealt in order of cost, so that shards are even in both number and work. */
export function sweepUnits({ cells, samples, seed, maxMessages }: SweepPlan, shard: Shard = WHOLE): SweepUnit[] {
  // The cheapest come first, so that a mistake shows early.
  const byCost = cells
    .map((cell, index) => ({ ...cell, runsBefore: index * samples }))
    .sort((a, b) => a.steps - b.steps);
  const allSamples = Array.from({ length: samples }, (_, i) => i + 1);
  return byCost.flatMap((cell, place) => {
    const dealt = allSamples.filter((sample) => isDealtTo(shard, place * samples + sample - 1));
    const length = Math.min(MOST_RUNS_IN_A_UNIT, Math.max(1, Math.ceil(STEPS_PER_UNIT / cell.steps)));
    return Array.from({ length: Math.ceil(dealt.length / length) }, (_, unit) => ({
      ...cell,
      samples: dealt.slice(unit * length, (unit + 1) * length),
      seed,
      maxMessages,
    }));
  });
}

/** Refuses more than a day of one core for each shard. Every shard of a sweep gets the same answer. */
export function refuseHopelessSweep({ cells, samples }: SweepPlan, { count }: Shard = WHOLE): void {
  const steps = samples * cells.reduce((sum, cell) => sum + cell.sureSteps, 0);
  if (steps / count <= HOPELESS_STEPS.shard) return;
  throw new InputError(
    `this sweep takes ${describeWork(steps)}; make the grid smaller, ` +
      `split it with ${mention({ shard: `I/${Math.ceil(steps / HOPELESS_STEPS.shard)}` })}, or give ${mention('force')}`,
  );
}
