import { InputError, type Algorithm, type Params, type Scheduler } from '@ringleader/core';
import { whyTooCostly, workloadOf, workOf, type Work } from '@ringleader/metrics';
import { DEFAULT_SEED, ownParams, paramsOf, refuseUnknownParams } from '@ringleader/model';
import {
  checkRingSize,
  CLASS_DESCRIPTIONS,
  classify,
  generateRing,
  inClass,
  type Classification,
  type LabelGenerator,
} from '@ringleader/ring';
import { escapeControls, formatCount, mention } from '@ringleader/text';
import { generateFor, generatorOf, nameOfGenerator, type ExperimentParts, type Generator } from '../generators.js';
import { groupsBy } from '../groups.js';
import { loadAll, requireCounts, type Loaded } from '../input.js';
import type { Setting } from './setting.js';

/** Plain data. Algorithms, generators and schedulers are names or paths. */
export interface Grid {
  readonly algorithms: readonly string[];
  readonly n: readonly number[];
  /** What processes are told. The multiplicity unless given. */
  readonly k?: readonly number[];
  /** What rings have. 2 unless given, or 1 where k is 1. */
  readonly multiplicities?: readonly number[];
  /** `unique` unless given: its rings suit every algorithm for homonyms. */
  readonly generators?: readonly string[];
  readonly schedulers?: readonly string[];
  /** The values to try for each parameter. An algorithm is run with every combination of those that it has. */
  readonly params?: Readonly<Record<string, readonly number[]>>;
  readonly samples?: number;
  readonly seed?: number;
  readonly maxMessages?: number;
  /** Plans runs that would be refused as hopeless. */
  readonly force?: boolean;
}

export interface Cell extends Work {
  readonly setting: Setting;
  /** The names or paths as they were given. */
  readonly sources: { readonly algorithm: string; readonly generator: string; readonly scheduler: string };
}

export interface SweepPlan {
  readonly cells: readonly Cell[];
  readonly samples: number;
  readonly seed: number;
  readonly maxMessages?: number;
  /** Where the cells depart from the grid, and why. */
  readonly notes: readonly string[];
}

/** Enough for a confidence interval that means something. */
export const DEFAULT_SAMPLES = 10;
/** Every row is held in memory, and a spreadsheet opens no more. */
export const MAX_RUNS = 1_000_000;
const ALWAYS_SYMMETRIC = ['symmetric', 'anonymous'];

/** Each k with each multiplicity that it is true of. */
function pairsOf({ k: ks, multiplicities }: Grid, notes: Set<string>): { k: number; multiplicity: number }[] {
  if (!ks) return (multiplicities ?? [2]).map((multiplicity) => ({ k: multiplicity, multiplicity }));
  const pairs = ks.flatMap((k) => (multiplicities ?? [Math.min(2, k)]).map((multiplicity) => ({ k, multiplicity })));
  const truthful = pairs.filter(({ k, multiplicity }) => multiplicity <= k);
  if (truthful.length === 0) throw new InputError('every multiplicity is above every k, but k bounds the multiplicity');
  if (truthful.length < pairs.length) notes.add('cells whose multiplicity is above k are left out');
  return truthful;
}

/** Every way to set the algorithm's parameters. One with none has one way, which is undefined. */
function choicesOf(algorithm: Algorithm, lists: Grid['params']): (Params | undefined)[] {
  const names = Object.keys(algorithm.params ?? {}).sort();
  if (names.length === 0) return [undefined];
  let choices: Params[] = [{}];
  for (const [name, values] of Object.entries(ownParams(algorithm, lists))) {
    choices = choices.flatMap((choice) => values.map((value) => ({ ...choice, [name]: value })));
  }
  return choices
    .map((choice) => paramsOf(algorithm, choice))
    .map((params) => Object.fromEntries(names.map((name) => [name, params[name]])));
}

interface DrawnRing {
  readonly labels: readonly number[];
  readonly classes: Classification;
}

type Asked = Pick<Setting, 'n' | 'k' | 'multiplicity'>;

/** What a cell's rings are like, with one of them. A user's generator may make any multiplicity up to k. */
interface Rings extends Omit<Asked, 'n'> {
  readonly ring: DrawnRing;
}

const needsDistinct = ({ name }: Algorithm): string =>
  `${name} needs distinct labels, so its rings have multiplicity 1`;

function whyLeftOut(
  algorithm: Algorithm,
  scheduler: Scheduler,
  generator: string,
  ring: Classification,
  k: number,
): string | undefined {
  if (algorithm.synchronous && scheduler.name !== 'synchronous') {
    return `${algorithm.name} needs rounds, so it does not run under the ${scheduler.name} scheduler`;
  }
  if (inClass(ring, algorithm.rings)) {
    return k < ring.multiplicity
      ? `${algorithm.name} is told k, so it does not run on rings of a greater multiplicity`
      : undefined;
  }
  return (
    `${algorithm.name} is for ${CLASS_DESCRIPTIONS[algorithm.rings]}, so it does not run on the rings outside ` +
    `that class which the generator "${generator}" makes`
  );
}

function checkGrid(grid: Grid): void {
  const { algorithms, n, k = [1], multiplicities = [1], generators = [''], schedulers = [''] } = grid;
  const { samples = DEFAULT_SAMPLES, params = {} } = grid;
  for (const [name, values] of Object.entries({ n, k, multiplicity: multiplicities, samples: [samples] })) {
    requireCounts(name, values);
  }
  n.forEach(checkRingSize);
  const runs = [algorithms, n, k, multiplicities, generators, schedulers, ...Object.values(params)].reduce(
    (all, { length }) => all * length,
    samples,
  );
  if (runs === 0)
    throw new InputError('a sweep needs at least one algorithm, generator, scheduler and value of each parameter');
  if (runs > MAX_RUNS) throw new InputError(`a grid of ${formatCount(runs)} runs is over the limit of 1,000,000`);
}

/** The built-in ones come first. */
function loadGenerators(sources: readonly string[], parts: ExperimentParts): Loaded<Generator>[] {
  const builtIn = sources.filter((source) => typeof generatorOf(source, parts) === 'string');
  const own = loadAll(
    sources.filter((source) => !builtIn.includes(source)),
    (source) => generatorOf(source, parts) as LabelGenerator,
  );
  return [...builtIn.map((name) => ({ source: name.toLowerCase(), part: name.toLowerCase() })), ...own];
}

/** Lists the cells of a grid. It runs nothing, and refuses a run that is sure to be hopeless. */
export function planSweep(grid: Grid, parts: ExperimentParts): SweepPlan {
  checkGrid(grid);
  const notes = new Set<string>();
  const pairs = pairsOf(grid, notes);
  const generators = loadGenerators(grid.generators ?? ['unique'], parts);
  const { samples = DEFAULT_SAMPLES, seed = DEFAULT_SEED, maxMessages } = grid;
  const schedulers = loadAll(grid.schedulers ?? ['synchronous'], parts.scheduler);
  const points = grid.n.flatMap((n) =>
    pairs.flatMap((pair) =>
      generators.flatMap((generator) => schedulers.map((scheduler) => ({ n, ...pair, generator, scheduler }))),
    ),
  );
  // A built-in generator's rings of one size and multiplicity are all in the same classes, so one of them speaks for all.
  const drawn = new Map<string, DrawnRing>();
  function ringOf(generator: string, n: number, k: number): DrawnRing {
    const key = `${generator}/${n}/${k}`;
    const known = drawn.get(key);
    if (known) return known;
    const ring = generateRing(generator, { n, k });
    const made = { labels: ring.ranks, classes: classify(ring) };
    drawn.set(key, made);
    return made;
  }

  function ringsOfBuiltIn(algorithm: Algorithm, generator: string, asked: Asked): Rings {
    const lowered = algorithm.rings === 'distinct' && asked.multiplicity > 1 && !ALWAYS_SYMMETRIC.includes(generator);
    if (lowered) notes.add(needsDistinct(algorithm));
    const ring = ringOf(generator, asked.n, lowered ? 1 : asked.multiplicity);
    const { multiplicity } = ring.classes;
    if (!lowered && grid.multiplicities && multiplicity !== asked.multiplicity) {
      notes.add(`the generator "${generator}" cannot reach every multiplicity asked for; rows give the real one`);
    }
    // Only an anonymous ring can exceed the k asked for, which matters only to an algorithm that is told it.
    const k = grid.k && (algorithm.knows.includes('k') || asked.k >= multiplicity) ? asked.k : multiplicity;
    return { ring, k, multiplicity };
  }

  function ringsOfOwn(algorithm: Algorithm, generator: LabelGenerator, { n, k: asked }: Asked): Rings {
    const k = algorithm.rings === 'distinct' ? 1 : asked;
    if (k < asked) notes.add(needsDistinct(algorithm));
    if (grid.k && grid.multiplicities)
      notes.add(`the generator "${generator.name}" is given k, and not the multiplicity`);
    const ring = generateFor(algorithm, generator, { n, k, seed });
    return { ring: { labels: ring.ranks, classes: classify(ring) }, k, multiplicity: k };
  }

  function cellsOf({ source, part: algorithm }: Loaded<Algorithm>): Cell[] {
    let reason: string | undefined;
    const choices = choicesOf(algorithm, grid.params);
    const toldK = algorithm.knows.includes('k');
    if (algorithm.knows.includes('initiator')) notes.add(`${algorithm.name} is run with every process as an initiator`);
    const cells = points.flatMap(({ generator: { source: generatorSource, part }, scheduler, ...asked }): Cell[] => {
      const { ring, k, multiplicity } =
        typeof part === 'string' ? ringsOfBuiltIn(algorithm, part, asked) : ringsOfOwn(algorithm, part, asked);
      const [{ n }, generator] = [ring.classes, nameOfGenerator(part)];
      const leftOut = whyLeftOut(algorithm, scheduler.part, generator, ring.classes, k);
      if (leftOut !== undefined) {
        notes.add((reason = leftOut));
        return [];
      }
      const told = { k: toldK ? k : multiplicity, maxMessages: grid.maxMessages };
      const setting = { algorithm: algorithm.name, n, k, multiplicity, generator, scheduler: scheduler.part.name };
      return choices.map((params) => {
        const workload = workloadOf(algorithm, ring, { ...told, params });
        const tooCostly = grid.force ? undefined : whyTooCostly(workload);
        if (tooCostly !== undefined)
          throw new InputError(`${tooCostly}; leave out that size, or give ${mention('force')}`);
        return {
          setting: params ? { ...setting, params } : setting,
          sources: { algorithm: source, generator: generatorSource, scheduler: scheduler.source },
          ...workOf(workload),
        };
      });
    });
    if (cells.length === 0)
      throw new InputError(escapeControls(`${reason ?? ''}, and the grid has nothing else for it`));
    return groupsBy(cells, ['setting']).map(([first]) => first);
  }

  const algorithms = loadAll(grid.algorithms, parts.algorithm);
  refuseUnknownParams(
    algorithms.map(({ part }) => part),
    grid.params,
  );
  const cells = algorithms.flatMap(cellsOf);
  return { cells, samples, seed, maxMessages, notes: [...notes].map(escapeControls) };
}
