import type { ProcessView } from '@ringleader/core';
import { defaultMessageBudget, gaugeOfRun, mostMessages, type OnProgress, type Progress } from '@ringleader/metrics';
import {
  instantiate,
  leadersMayOverlap,
  oneRunSettles,
  viewOf,
  watchesSteps,
  type Conditions,
  type Instance,
  type Setup,
} from '@ringleader/model';
import { synchronous } from '@ringleader/schedulers';
import { schedulerOf } from './agenda.js';
import { Convoy } from './fast/convoy.js';
import { Rescheduled } from './fast/rescheduled.js';
import { InOrder, type Observer } from './in-order.js';
import { RepeatFinder } from './repeats.js';
import { concludeRun, type RunResult } from './result.js';
import type { Runner } from './runner.js';
import type { StepDetail } from './step.js';

/** More messages than this on their way at once is a flood, and ends the run with no verdict. */
const MAX_IN_TRANSIT = 10_000_000;
const SLICE = 1 << 18;
const OBSERVED_SLICE = 1 << 12;

// Below this many declared messages, taking the steps in the scheduler's own order is quick enough.
const WORTH_RESCHEDULING = 1e7;

export interface RunWatch extends StepDetail {
  readonly onStep?: Observer;
  /**
   * Takes the steps in the scheduler's own order, even where a quicker order gives the same result. That matters only
   * to an algorithm that prints, or that breaks the model. Runs with `onStep` always do.
   */
  readonly inOrder?: boolean;
}

/** Whether the steps may be taken in the quickest order. In the scheduler's own, they are many times slower. */
export function hasFastPath(conditions: Conditions): boolean {
  return oneRunSettles(conditions) && !conditions.assumptions.synchronous;
}

function createRunner(instance: Instance, declaredMessages: number, watch: RunWatch): Runner {
  const { onStep } = watch;
  const inOrder = watch.inOrder === true || watchesSteps(instance);
  if (hasFastPath(instance) && !leadersMayOverlap(instance.assumptions, instance.algorithm) && !onStep && !inOrder) {
    if (schedulerOf(instance) === synchronous) return new Convoy(instance);
    if (declaredMessages > WORTH_RESCHEDULING) return new Rescheduled(instance);
  }
  return new InOrder(instance, onStep, watch);
}

/** The messages that a run may send. */
export function messageBudget({ setup, algorithm, size }: Instance): number {
  return setup.maxMessages ?? defaultMessageBudget(algorithm, size);
}

/** A run under a scheduler, taken a slice at a time so that its caller can show progress or stop. */
export class Run {
  /** The messages that it may send. */
  readonly budget: number;
  private readonly runner: Runner;
  private readonly repeats: RepeatFinder;
  private readonly slice: number;
  private gauge: ((messages: number) => Progress) | undefined;

  constructor(
    readonly instance: Instance,
    watch: RunWatch = {},
  ) {
    const { size, assumptions } = instance;
    this.budget = messageBudget(instance);
    const declaredMessages = mostMessages(instance);
    this.runner = createRunner(instance, declaredMessages, watch);
    this.slice = watch.onStep ? OBSERVED_SLICE : SLICE;
    const expectedSteps = declaredMessages + 16 * size.n + 64;
    // Coin flips may repeat a configuration and still end.
    this.repeats = new RepeatFinder(assumptions.randomised ? Infinity : Math.ceil(expectedSteps));
  }

  get messages(): number {
    return this.runner.tally.messages;
  }

  get progress(): Progress {
    this.gauge ??= gaugeOfRun(this.instance, this.budget);
    return this.gauge(this.messages);
  }

  /** Runs a slice of some milliseconds. Returns whether there is more to do. */
  advance(): boolean {
    const { runner, repeats, budget } = this;
    const { tally } = runner;
    const room = Math.min(MAX_IN_TRANSIT, budget);
    const steps = Math.min(this.slice, repeats.nextLook - tally.steps, budget - tally.messages + 1);
    runner.advance(Math.max(1, steps), room);
    if (runner.finished || runner.inTransit > room) return false;
    if (tally.steps >= repeats.nextLook) repeats.look(runner);
    // Timers can keep a run going without a message, so steps count against the budget too.
    const withinBudget = tally.messages <= budget && tally.steps <= 2 * (budget + this.instance.size.n);
    return withinBudget && repeats.cycleStart === undefined;
  }

  /** A process as it stands. Unless the run is in order, that is known only once nothing more can happen. */
  process(index: number): ProcessView<unknown, unknown> {
    const { runner } = this;
    if (runner instanceof InOrder) return runner.path.network.process(index);
    if (!runner.finished) throw new Error('a run shows its processes part-way only if it is taken in order');
    return viewOf(runner.processes[index], [[], []]);
  }

  /** The run so far, judged. */
  result(): RunResult {
    return concludeRun(this.instance, this.runner, this.repeats.cycleStart);
  }

  finish(onProgress?: OnProgress): RunResult {
    while (this.advance()) onProgress?.(this.progress);
    return this.result();
  }
}

/** Runs one election to its end and judges it. It runs any ring, even one outside the algorithm's class. */
export function simulate(setup: Setup, onStep?: Observer, detail?: StepDetail): RunResult {
  return new Run(instantiate(setup), { ...detail, onStep }).finish();
}
