import { InputError, type Algorithm } from '@ringleader/core';
import type { Violation } from '@ringleader/judge';
import { brokenInvariants } from '@ringleader/model';
import {
  Execution,
  messageBudget,
  simulate,
  type Observed,
  type RunResult,
  type Setup,
  type Step,
} from '@ringleader/simulator';
import { formatCount } from '@ringleader/text';
import { MAX_PROCESSES, MAX_STEPS, type Course } from './script.js';

/** Every process starts, and every message is then a step. */
const MAX_MESSAGES = MAX_STEPS - MAX_PROCESSES - 1;

const DETAIL = { changes: true };

/** A whole run, which can be wound to any step. */
export class Timeline {
  readonly steps: Step[] = [];
  readonly result: RunResult;
  /** What stopped it before its end, unless its course did: the run's own budget of messages, or the page's limit. */
  readonly limit: 'budget' | 'playground' | undefined;
  private readonly setup: Setup;
  /** Each invariant that has been broken, by its name, with the number of steps taken by then. */
  private readonly lapses = new Map<string | undefined, Violation & { readonly at: number }>();
  /** The steps up to the last move by hand. */
  private readonly byHand: number;
  /** The invariants that are tested after those too. */
  private readonly alwaysTested: Algorithm['invariants'];
  private execution: Execution;
  private position = 0;

  /** Lemmas, as all the invariants of a `trusted` algorithm are, are slow to test, so only moves by hand are held to them. */
  constructor(setup: Setup, course: Partial<Course>, trusted = false) {
    this.byHand = (course.choices?.at(-1)?.at ?? -1) + 1;
    this.alwaysTested = setup.algorithm.invariants?.filter(({ lemma }) => !trusted && !lemma);
    this.setup =
      this.byHand > 0 || this.alwaysTested?.length
        ? setup
        : { ...setup, algorithm: { ...setup.algorithm, invariants: undefined } };
    this.execution = new Execution(this.setup);
    const budget = messageBudget(this.execution.instance);
    const maxMessages = Math.min(budget, MAX_MESSAGES);
    const result =
      course.choices?.length || course.end
        ? this.follow(course, course.end ? MAX_MESSAGES : maxMessages)
        : simulate({ ...this.setup, maxMessages }, (step, ring) => this.keep(step, ring), DETAIL);
    const violations = this.withLapses(result.violations, this.steps.length);
    this.result = { ...result, violations, ok: result.ok && violations.length === 0 };
    const wasStopped = result.ending === 'unfinished' && result.steps !== course.end?.steps;
    if (wasStopped) this.limit = budget < MAX_MESSAGES && result.steps < MAX_STEPS ? 'budget' : 'playground';
  }

  /** States change in place, so going back means starting again. */
  windTo(position: number): Execution {
    if (position < this.position) [this.execution, this.position] = [new Execution(this.setup), 0];
    while (this.position < position) {
      const { move, sent } = this.steps[this.position++];
      if (this.execution.canMake(move) && this.execution.make(move).sent.length === sent.length) continue;
      throw new InputError(
        `the code is not pure: step ${formatCount(this.position)} goes differently when the run is repeated. ` +
          'A step may depend on its state, its input and io.random, and on nothing else',
      );
    }
    return this.execution;
  }

  /** The run as far as it has been wound, with every rule that is broken by then. */
  resultSoFar(): RunResult {
    if (this.position === this.steps.length) return this.result;
    const result = this.execution.result();
    return { ...result, violations: this.withLapses(result.violations, this.position) };
  }

  /** An invariant that was broken counts against the run, even if it holds again. */
  private withLapses(violations: readonly Violation[], position: number): Violation[] {
    const lapses = [...this.lapses.values()].filter(({ at }) => at <= position);
    return [
      ...violations.filter(({ invariant }) => !lapses.some((lapse) => lapse.invariant === invariant)),
      ...lapses.map(({ at, ...lapse }) => ({ ...lapse, detail: `${lapse.detail} after step ${formatCount(at)}` })),
    ];
  }

  private keep(step: Step, ring: Observed): void {
    const at = this.steps.push(step);
    const { instance } = this.execution;
    const invariants = at > this.byHand ? this.alwaysTested : instance.algorithm.invariants;
    if (!invariants?.length) return;
    for (const broken of brokenInvariants(
      { ...instance, algorithm: { ...instance.algorithm, invariants } },
      ring.configuration(),
    ))
      if (!this.lapses.has(broken.invariant)) this.lapses.set(broken.invariant, { ...broken, at });
  }

  private follow({ choices = [], end }: Partial<Course>, maxMessages: number): RunResult {
    const { steps } = this;
    const execution = new Execution(this.setup, DETAIL);
    const chosen = new Map(choices.map(({ at, move }) => [at, move]));
    let atCycleStart: string | undefined;
    for (let messages = 0; messages <= maxMessages && steps.length < Math.min(end?.steps ?? Infinity, MAX_STEPS);) {
      if (steps.length === end?.cycleStart) atCycleStart = execution.fingerprint();
      const move = chosen.get(steps.length);
      if (move && !execution.canMake(move))
        throw new InputError(`the move chosen for step ${steps.length + 1} is not possible`);
      const step = move ? execution.make(move) : execution.next();
      if (!step) break;
      this.keep(step, execution);
      messages += step.sent.length;
    }
    // A link may claim a cycle that is not there.
    return execution.result(atCycleStart === execution.fingerprint() ? end?.cycleStart : undefined);
  }
}
