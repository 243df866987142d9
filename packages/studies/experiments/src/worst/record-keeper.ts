import type { Metric } from '@ringleader/core';
import { asPart, type Progress } from '@ringleader/metrics';
import { labelsOf, type Ring } from '@ringleader/ring';
import type { Instance } from '@ringleader/simulator';
import type { Findings, RingAndSetting } from './findings.js';
import { Runner, type Outcome } from './runner.js';
import type { Depth, SearchHooks, SearchParts, SearchTerms } from './terms.js';

function ringAndSettingOf({ setup, assumptions, flipped, told }: Instance): RingAndSetting {
  return {
    labels: labelsOf(setup.ring),
    ...(assumptions.links === 'unoriented' && { flipped }),
    ...(assumptions.knows.includes('initiator') && { initiators: told.initiators }),
  };
}

/** Tries the rings of one unit, whatever they come from, and keeps the costliest by each metric. */
export class RecordKeeper {
  /** An election has failed. One that is correct, and only exceeds a declared bound, does not end the search. */
  stopped = false;
  private readonly runner: Runner;
  private readonly tally = { runs: 0, explored: 0, cutShort: 0, everySchedule: true };
  private readonly records = new Map<Metric | 'failure', Outcome>();
  /** The instances whose schedules have all been searched. */
  private readonly explored = new WeakSet<Instance>();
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
    this.runner = new Runner(terms, parts, depth.needsPurity);
  }

  /** The greatest costs found on a ring. There are none if it is outside the class, or if it ends the search. */
  run(ring: Ring): Partial<Record<Metric, number>> {
    const { runner, depth, hooks, tally } = this;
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
      if (!tried && tally.runs++ === 0) runner.testPurity(instance);
      tried = true;
      this.enter(runner.run(instance, onProgress));
      // Once a ring has outgrown its share, the figure can be no worst case, and most of the others would outgrow theirs.
      const explores = !depth.settled && (tally.everySchedule || this.terms.interleavings === true);
      if (explores && !this.explore(instance, depth.statesOfEach)) tally.everySchedule = false;
    }
    return this.costs;
  }

  conclude(): Findings {
    const { runner, records, depth } = this;
    for (const instance of new Set([...records.values()].map((outcome) => outcome.instance))) {
      this.hooks.onRing?.(instance.setup.ring);
      runner.testPurity(instance);
      if (depth.statesOfCostliest > depth.statesOfEach) this.explore(instance, depth.statesOfCostliest);
    }
    const findings: Findings = { ...this.tally, costliest: {}, examples: {} };
    for (const [name, outcome] of records) {
      const { instance, result } = outcome;
      const ring = ringAndSettingOf(instance);
      findings.examples[name] = runner.exampleOf(outcome);
      if (name === 'failure') findings.failure = { ...ring, violations: result.violations, stopped: this.stopped };
      else {
        const bound = instance.algorithm.costs?.[name]?.atMost(instance.size) ?? null;
        findings.costliest[name] = { measured: result[name] ?? 0, bound, ...ring, labelBits: instance.size.b };
      }
    }
    return findings;
  }

  /** Returns false if schedules that might matter are left out. */
  private explore(instance: Instance, states: number): boolean {
    if (states === 0) return false;
    if (this.stopped || this.explored.has(instance)) return true;
    const { outcomes } = this.runner.explore(instance, states);
    if (!outcomes) {
      if (states === this.terms.maxStates) this.tally.cutShort++;
      return false;
    }
    this.tally.explored++;
    this.explored.add(instance);
    for (const outcome of outcomes) this.enter(outcome);
    return true;
  }

  private enter(outcome: Outcome): void {
    const { records } = this;
    const { result } = outcome;
    if (result.ending !== 'complete' || result.violations.some(({ property }) => property !== 'bound')) {
      [this.stopped, this.costs] = [true, {}];
      records.set('failure', outcome);
      return;
    }
    let isRecord = false;
    for (const metric of this.terms.metrics) {
      const measured = result[metric] ?? 0;
      this.costs[metric] = Math.max(measured, this.costs[metric] ?? 0);
      if (measured <= (records.get(metric)?.result[metric] ?? -1)) continue;
      records.set(metric, outcome);
      isRecord = true;
    }
    if (!result.ok && (isRecord || !records.has('failure'))) records.set('failure', outcome);
  }
}
