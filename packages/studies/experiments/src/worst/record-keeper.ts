import type { Metric } from '@ringleader/core';
import { asPart, type Progress } from '@ringleader/metrics';
import { labelsOf, ringOfRanks } from '@ringleader/ring';
import type { Instance } from '@ringleader/simulator';
import { Runner, type Example, type Outcome } from './runner.js';
import { DEFAULT_STATES_PER_RING } from './depth.js';
import type { CostliestRing, Failure, Findings, RingAndSetting } from './findings.js';
import type { Depth, SearchHooks, SearchParts, SearchTerms } from './terms.js';

function ringAndSettingOf({ setup, assumptions, flipped, told }: Instance): RingAndSetting {
  return {
    labels: labelsOf(setup.ring),
    ...(assumptions.links === 'unoriented' && { flipped }),
    ...(assumptions.knows.includes('initiator') && { initiators: told.initiators }),
  };
}

/** Tries the rings of one unit, and keeps the costliest by each metric. */
export class RecordKeeper {
  private readonly runner: Runner;
  private readonly counts = { runs: 0, explored: 0, cutShort: 0 };
  private readonly costliest: Partial<Record<Metric, Outcome>> = {};
  private failure: (Outcome & Pick<Failure, 'stopped'>) | undefined;
  private offered = 0;
  /** The greatest costs on the present ring. */
  private costs: Partial<Record<Metric, number>> = {};

  constructor(
    private readonly terms: SearchTerms,
    private readonly depth: Depth,
    parts: SearchParts,
    private readonly hooks: SearchHooks,
    private readonly mostRings: number,
  ) {
    this.runner = new Runner(terms, parts, depth.decisive || depth.explores !== 'none');
  }

  get stopped(): boolean {
    return this.failure?.stopped === true;
  }

  /** The greatest costs found on a ring. There are none if it is outside the class, or if it ends the search. */
  run(ranks: readonly number[]): Partial<Record<Metric, number>> {
    const { runner, depth, hooks } = this;
    const ring = ringOfRanks(ranks);
    const turn = this.offered++;
    hooks.onRing?.(ring);
    this.costs = {};
    const settings = depth.everySetting && runner.hasSettings ? runner.settingsOf(ring) : undefined;
    const count = settings?.count ?? 1;
    let tried = false;
    for (let index = 0; index < count && !this.stopped; index++) {
      const onProgress = (progress: Progress): void =>
        hooks.onProgress?.(asPart(turn * count + index, this.mostRings * count, progress));
      onProgress({ done: 0 });
      const instance = runner.instanceOf(ring, settings?.at(index));
      if (!instance) continue;
      if (!tried && this.counts.runs++ === 0) runner.testPurity(instance);
      tried = true;
      this.enter(runner.run(instance, onProgress));
      if (depth.explores === 'all') this.explore(instance);
    }
    return this.costs;
  }

  conclude(): Findings {
    const { runner } = this;
    const holders = Object.values(this.costliest).map(({ instance }) => instance);
    for (const instance of new Set(this.failure ? [...holders, this.failure.instance] : holders)) {
      this.hooks.onRing?.(instance.setup.ring);
      runner.testPurity(instance);
      if (this.depth.explores === 'costliest') this.explore(instance);
    }
    const costliest: Partial<Record<Metric, CostliestRing>> = {};
    const examples: Partial<Record<Metric | 'failure', Example>> = {};
    for (const metric of this.terms.metrics) {
      const outcome = this.costliest[metric];
      if (!outcome) continue;
      const { algorithm, size } = outcome.instance;
      const bound = algorithm.costs?.[metric]?.atMost(size) ?? null;
      costliest[metric] = {
        measured: outcome.result[metric] ?? 0,
        bound,
        ...ringAndSettingOf(outcome.instance),
        labelBits: size.b,
      };
      examples[metric] = runner.exampleOf(outcome);
    }
    if (!this.failure) return { ...this.counts, costliest, examples };
    const { instance, result, stopped } = this.failure;
    const failure = { ...ringAndSettingOf(instance), violations: result.violations, stopped };
    return { ...this.counts, costliest, failure, examples: { ...examples, failure: runner.exampleOf(this.failure) } };
  }

  private explore(instance: Instance): void {
    if (this.stopped) return;
    const { outcomes } = this.runner.explore(instance, this.terms.maxStates ?? DEFAULT_STATES_PER_RING);
    this.counts[outcomes ? 'explored' : 'cutShort']++;
    for (const outcome of outcomes ?? []) this.enter(outcome);
  }

  private enter(outcome: Outcome): void {
    const { result } = outcome;
    if (result.ending !== 'complete' || result.violations.some(({ property }) => property !== 'bound')) {
      [this.failure, this.costs] = [{ ...outcome, stopped: true }, {}];
      return;
    }
    let isRecord = false;
    for (const metric of this.terms.metrics) {
      const measured = result[metric] ?? 0;
      this.costs[metric] = Math.max(measured, this.costs[metric] ?? 0);
      if (measured <= (this.costliest[metric]?.result[metric] ?? -1)) continue;
      this.costliest[metric] = outcome;
      isRecord = true;
    }
    if (!result.ok && (isRecord || !this.failure)) this.failure = { ...outcome, stopped: false };
  }
}
