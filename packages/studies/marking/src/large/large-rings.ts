import { counterexampleOfRun, type CheckHooks, type CheckOptions, type Subject } from '@ringleader/checker';
import type { Metric } from '@ringleader/core';
import { neighbourOf } from '@ringleader/experiments';
import { guardAlgorithm } from '@ringleader/guard';
import type { Property } from '@ringleader/judge';
import { DEFAULT_SEED, instantiate, whyNoCrash, type Instance } from '@ringleader/model';
import { Purity } from '@ringleader/purity';
import { createRandom, deriveSeed, type Random } from '@ringleader/ring';
import { describeProgress, Run, type RunResult } from '@ringleader/simulator';
import { mention } from '@ringleader/text';
import { noteCost, openAspects, settledProperties, type Failure, type Findings } from '../findings.js';
import { fits, labelCounts, mostCopies, orderedRings, randomRings } from './rings.js';
import { shrink } from './shrink.js';
import { setupOf, variationsFor, type Trial } from './trial.js';

const MEASURED = ['messages', 'time'] as const;
/** Enough to meet a fault that shows on one ring in five, 99 times in 100. */
const RANDOM_RINGS = 20;
/** A slip may show only if one process dies at one moment, so a ring is worth several seeded crashes. */
const CRASHES_PER_RING = 12;
// Work is rationed in steps and never in seconds, so that a mark is the same on every machine.
const STEPS_OF_A_SEARCH = 500_000;
/** More than for a search, since only a submission that has failed spends it. */
const STEPS_OF_SHRINKING = 1_000_000;
/** A submission whose one run spends the ration is still searched a little. */
const FEWEST_TRIES = 10;
/** For making and judging a run, beside the steps that it takes. */
const STEPS_PER_PROCESS = 5;
/** The steps of a run that are tested for purity, which is many times slower than taking them. */
const STEPS_CONFIRMED = 1000;
/** A longer execution is left to the command that shows it. */
const MOST_STEPS_KEPT = 200;
/** How much of a large state is checked for plain data at each step. */
const VALUES_PER_STEP = 4;

/** Runs one submission on large rings, and enters what they show in its findings. */
class LargeRings {
  private readonly guarded: Subject;
  private readonly purity: Purity;
  private steps = 0;
  /** Of the size under way. */
  private costliest: Partial<Record<Metric, Trial & { readonly cost: number }>> = {};

  constructor(
    subject: Subject,
    private readonly options: CheckOptions,
    private readonly findings: Findings,
    private readonly hooks: CheckHooks,
  ) {
    this.guarded = { ...subject, algorithm: guardAlgorithm(subject.algorithm, subject.watch, VALUES_PER_STEP) };
    this.purity = new Purity(subject);
  }

  *trySize(n: number): Generator<Findings, void> {
    const { guarded, options, findings } = this;
    const random = createRandom(deriveSeed(options.seed ?? DEFAULT_SEED, 'large', n));
    const variations = variationsFor(guarded);
    this.costliest = {};
    findings.large.sizes.push(n);
    const ordered = orderedRings(n, guarded.algorithm, options, random);
    const shuffled = randomRings(n, guarded.algorithm, options, random, RANDOM_RINGS);
    for (const [index, ranks] of ordered.entries()) {
      for (let variation = 0; variation < variations; variation++)
        yield* this.judge({ ranks, variation }, variation === index % variations);
    }
    for (const [index, ranks] of shuffled.entries())
      yield* this.judge({ ranks, variation: variations > 1 ? variations + index : 0 }, index === 0);
    if (options.crashes) yield* this.crashOn([...ordered, ...shuffled]);
    const bounded = MEASURED.filter((metric) => guarded.algorithm.costs?.[metric]);
    if (bounded.length > 0 && !openAspects(findings).includes('cost')) return;
    for (const metric of bounded.length > 0 ? bounded : MEASURED.slice(0, 1)) yield* this.climb(metric, random);
  }

  /** Each ring loses its leader once. Seeded crashes then go round the rings, at least once and until the ration is spent. */
  private *crashOn(rings: readonly (readonly number[])[]): Generator<Findings, void> {
    for (const [variation, ranks] of rings.entries())
      yield* this.judge({ ranks, variation, crashing: 'leader' }, variation === 0);
    const lastStep = this.steps + STEPS_OF_A_SEARCH;
    for (let variation = 0; variation < rings.length * (this.steps < lastStep ? CRASHES_PER_RING : 1); variation++)
      yield* this.judge({ ranks: rings[variation % rings.length], variation, crashing: 'seeded' }, variation === 0);
  }

  /** A local search from the costliest trial so far. It keeps each change that costs no less. */
  private *climb(metric: Metric, random: Random): Generator<Findings, void> {
    const { guarded, options, findings } = this;
    const [first, failures, lastStep] = [
      this.costliest[metric],
      findings.failures.length,
      this.steps + STEPS_OF_A_SEARCH,
    ];
    const n = first?.ranks.length ?? 0;
    if (!first || n < 2) return;
    const homonyms = mostCopies(n, guarded.algorithm, options) > 1;
    // A ring has about n² neighbours.
    for (let tries = 0; tries < FEWEST_TRIES || (this.steps < lastStep && tries < 3 * n * n); tries++) {
      const { ranks, variation } = this.costliest[metric] ?? first;
      const neighbour = neighbourOf(ranks, homonyms, random);
      this.steps += STEPS_PER_PROCESS * n;
      if (fits(neighbour, guarded.algorithm, options)) yield* this.judge({ ranks: neighbour, variation }, false);
      if (findings.failures.length > failures) return;
    }
    this.testPurity(this.costliest[metric] ?? first);
  }

  private *judge(trial: Trial, testsPurity: boolean): Generator<Findings, void> {
    const { findings } = this;
    const withCrashes = trial.crashing !== undefined;
    const open = openAspects(findings, withCrashes);
    if (open.length === 0 || !this.isPossible(trial)) return;
    if (testsPurity) this.testPurity(trial);
    const overlook = settledProperties(findings, withCrashes);
    const [instance, result] = this.run(trial, overlook);
    findings.large.runs++;
    this.noteCosts(trial, result);
    // A cycle that is overlooked leaves only its cost unknown.
    if (result.ok || (result.violations.length === 0 && result.ending === 'endless' && !open.includes('cost'))) return;
    // An impure submission is refused as that, whatever else it has caused.
    this.testPurity(trial);
    if (result.violations.length === 0) {
      const reason = `the run had not ended after ${describeProgress(result)} (${mention('maxMessages')})`;
      findings.gaps.push({ aspects: result.ending === 'endless' ? ['cost'] : open, ring: instance.setup.ring, reason });
    } else {
      const foundAt = trial.ranks.length;
      const place = findings.failures.push(failureOf(instance, result, foundAt)) - 1;
      // A smaller ring may hang.
      yield findings;
      const shrunk = this.shrink(trial, result, overlook);
      const [smaller, failed] = this.run(shrunk, overlook);
      for (const metric of withCrashes ? [] : MEASURED) noteCost(findings, metric, failed[metric], shrunk.ranks.length);
      findings.failures[place] = failureOf(smaller, failed, foundAt);
      // What else this ring breaks may not show on the shrunk one.
      yield* this.judge(trial, false);
    }
    yield findings;
  }

  private shrink(trial: Trial, { violations: [first] }: RunResult, overlook: readonly Property[]): Trial {
    const lastStep = this.steps + STEPS_OF_SHRINKING;
    const failsAlike = (smaller: readonly number[]): boolean => {
      if (this.steps > lastStep || !fits(smaller, this.guarded.algorithm, this.options)) return false;
      if (!this.isPossible({ ...trial, ranks: smaller })) return false;
      const [, result] = this.run({ ...trial, ranks: smaller }, overlook);
      return result.violations.at(0)?.property === first.property;
    };
    return { ...trial, ranks: shrink(trial.ranks, failsAlike) };
  }

  /** The leader's crash needs a leader, and survivors that are a ring of the class. */
  private isPossible(trial: Trial): boolean {
    if (trial.crashing !== 'leader') return true;
    const instance = instantiate({ ...this.instanceOf(trial).setup, crash: undefined });
    const { leaders, steps } = new Run(instance).finish();
    this.steps += steps;
    return leaders.length > 0 && whyNoCrash(instance, [], leaders[0]) === undefined;
  }

  private instanceOf(trial: Trial, overlook?: readonly Property[]): Instance {
    const setup = setupOf(trial, this.guarded, this.options);
    this.hooks.onRing?.(setup.ring);
    return instantiate({ ...setup, overlook });
  }

  private run(trial: Trial, overlook: readonly Property[]): [Instance, RunResult] {
    const instance = this.instanceOf(trial, overlook);
    const result = new Run(instance).finish();
    this.steps += result.steps + STEPS_PER_PROCESS * trial.ranks.length;
    return [instance, result];
  }

  private testPurity(trial: Trial): void {
    this.purity.testRun(this.instanceOf(trial), STEPS_CONFIRMED);
  }

  private noteCosts(trial: Trial, result: RunResult): void {
    const isWhole = result.ending === 'complete' && result.faults === 0;
    if (trial.crashing || (!isWhole && result.violations.length === 0)) return;
    for (const metric of MEASURED) {
      const cost = result[metric];
      noteCost(this.findings, metric, cost, trial.ranks.length);
      if (isWhole && cost >= (this.costliest[metric]?.cost ?? 0)) this.costliest[metric] = { ...trial, cost };
    }
  }
}

function failureOf(instance: Instance, result: RunResult, foundAt: number): Failure {
  const counterexample = counterexampleOfRun(instance, result);
  const steps = counterexample.end.steps > MOST_STEPS_KEPT ? undefined : counterexample.steps;
  // Where a run ends says nothing of why it cost too much.
  const configuration = counterexample.property === 'bound' ? undefined : counterexample.configuration;
  return { counterexample: { ...counterexample, steps, configuration }, showsInRun: true, foundAt };
}

/** Tries rings of these sizes, smallest first, for the aspects that are still open. It can only close them. */
export function* tryLargeRings(
  subject: Subject,
  sizes: readonly number[],
  options: CheckOptions,
  findings: Findings,
  hooks: CheckHooks,
): Generator<Findings, void> {
  const large = new LargeRings(subject, options, findings, hooks);
  for (const n of [...new Set(sizes)].sort((a, b) => a - b)) {
    if (openAspects(findings).length === 0 || labelCounts(n, subject.algorithm, options).length === 0) continue;
    yield* large.trySize(n);
    yield findings;
  }
}
