import { goalOf, InputError } from '@ringleader/core';
import type { Ending, Property } from '@ringleader/judge';
import { asPart, type OnProgress } from '@ringleader/metrics';
import { whyWrongRing } from '@ringleader/model';
import { deriveSeed, isBuiltInGenerator, type GeneratorOptions, type Ring } from '@ringleader/ring';
import { instantiate, Run, verdictOf, type Instance, type Verdict } from '@ringleader/simulator';
import { escapeControls } from '@ringleader/text';
import { generateFor, generatorOf, type ExperimentParts } from '../generators.js';
import { planSweep, type Grid } from './grid.js';
import type { Setting } from './setting.js';
import { refuseHopelessSweep, sweepUnits, type SweepUnit } from './units.js';

/** One run. A cost or a bound is null where the algorithm does not declare it. */
export interface SweepRow extends Setting {
  /** Its place in the whole sweep, from 1. */
  readonly run: number;
  readonly sample: number;
  /** Of the ring, and of the run on it. */
  readonly seed: number;
  readonly verdict: Verdict;
  /** The first property that it violates. */
  readonly violation: Property | null;
  readonly time: number;
  readonly messages: number;
  readonly memoryBits: number | null;
  readonly bitsSent: number | null;
  readonly longestQueue: number;
  readonly labelBits: number;
  readonly timeBound: number | null;
  readonly messagesBound: number | null;
  readonly memoryBitsBound: number | null;
  /** Absent from the files of release 0.1.0. */
  readonly ending?: Ending;
  /** What its verdict does not ask for, with spaces between. Missing if the algorithm waives nothing. */
  readonly waives?: string;
}

/** An algorithm that accepts fewer than about one ring in a thousand needs another generator. */
const MOST_DRAWS = 1000;

/** What the row's generator must be given to make the row's ring. */
export function generatorOptionsOf(
  { generator, n, k, multiplicity }: Setting,
  seed: number,
): Required<GeneratorOptions> {
  if (!isBuiltInGenerator(generator)) return { n, k, seed };
  // R_{n,k} has nk + 1 processes.
  return { n: generator === 'lower-bound' ? (n - 1) / multiplicity : n, k: multiplicity, seed };
}

/**
 * A sample's seed does not depend on the cell, so algorithms, schedulers and values of k all meet the same rings. The
 * first sample has the sweep's own seed, so a sweep of one sample with a row's seed repeats that row.
 */
function drawInstance(
  { setting, sources, seed: sweepSeed, maxMessages }: SweepUnit,
  sample: number,
  parts: ExperimentParts,
): Instance {
  const algorithm = parts.algorithm(sources.algorithm);
  const scheduler = parts.scheduler(sources.scheduler);
  const generator = generatorOf(sources.generator, parts);
  // Only an algorithm that narrows its class with `accepts` needs a second draw.
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const seed = sample === 1 && draw === 0 ? sweepSeed : deriveSeed(sweepSeed, 'sample', sample, draw);
    const ring = generateFor(algorithm, generator, generatorOptionsOf(setting, seed));
    const instance = instantiate({
      algorithm,
      scheduler,
      ring,
      k: setting.k,
      params: setting.params,
      seed,
      maxMessages,
    });
    if (whyWrongRing(instance) === undefined) return instance;
  }
  throw new InputError(
    `${escapeControls(algorithm.name)} accepts none of 1,000 rings with n = ${setting.n} from the generator "${escapeControls(setting.generator)}"`,
  );
}

/** Does one unit of a sweep. `onRing` hears of each ring before it is run. */
export function runSweepUnit(
  unit: SweepUnit,
  parts: ExperimentParts,
  onRing?: (ring: Ring) => void,
  onProgress?: OnProgress,
): SweepRow[] {
  return unit.samples.map((sample, turn) => {
    const instance = drawInstance(unit, sample, parts);
    const { algorithm, size, seed } = instance;
    onRing?.(instance.setup.ring);
    const result = new Run(instance).finish((progress) => onProgress?.(asPart(turn, unit.samples.length, progress)));
    const [timeBound, messagesBound, memoryBitsBound] = (['time', 'messages', 'memoryBits'] as const).map((metric) => {
      const bound = algorithm.costs?.[metric]?.atMost(size) ?? NaN;
      // Costs are whole, and the last digits of a logarithm may differ between machines.
      return Number.isFinite(bound) ? Math.floor(bound) : null;
    });
    const { waives } = goalOf(algorithm);
    return {
      run: unit.runsBefore + sample,
      ...unit.setting,
      multiplicity: instance.classes.multiplicity,
      sample,
      seed,
      verdict: verdictOf(result),
      violation: result.violations.at(0)?.property ?? null,
      time: result.time,
      messages: result.messages,
      memoryBits: result.memoryBits,
      bitsSent: result.bitsSent,
      longestQueue: result.longestQueue,
      labelBits: size.b,
      timeBound,
      messagesBound,
      memoryBitsBound,
      ending: result.ending,
      ...(waives && { waives: waives.join(' ') }),
    };
  });
}

/** Joins the rows of units, or of shards, in the order of the grid. */
export function foldSweep(results: readonly (readonly SweepRow[])[]): SweepRow[] {
  return results.flat().sort((a, b) => a.run - b.run);
}

/** A whole sweep, on this thread. */
export function sweep(grid: Grid, parts: ExperimentParts): SweepRow[] {
  const plan = planSweep(grid, parts);
  if (!grid.force) refuseHopelessSweep(plan);
  return foldSweep(sweepUnits(plan).map((unit) => runSweepUnit(unit, parts)));
}
