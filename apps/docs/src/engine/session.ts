import { builtIn } from '@ringleader/catalog';
import { assumptionsOf, InputError, type Assumptions, type Params, type Setting } from '@ringleader/core';
import { cutScene, instanceTitle, scenarioTitle, type DrawnRun, type Scene } from '@ringleader/diagrams';
import { guardAlgorithm, plainFirst, type Watch } from '@ringleader/guard';
import type { Bundle } from '@ringleader/loader';
import { whyToldFalsely, whyWrongRing, withEveryParam } from '@ringleader/model';
import { Purity } from '@ringleader/purity';
import type { Block } from '@ringleader/reports';
import type { Ring } from '@ringleader/ring';
import {
  Execution,
  instantiate,
  messageBudget,
  resolveScenario,
  verdictOf,
  type Instance,
  type Setup,
  type Step,
  type Verdict,
} from '@ringleader/simulator';
import { formatCount } from '@ringleader/text';
import { formatTrace, parseTrace, Replay, type Trace } from '@ringleader/traces';
import { dequal } from 'dequal';
import { changingFields, frameOf, type Frame, type View } from './frame.js';
import { outcomeOf } from './outcome.js';
import { courseThrough, isRecording, MAX_PROCESSES, MAX_STEPS, type Script, type Source } from './script.js';
import { loadSubject, withoutUnusedSettings, type Supervised } from './subject.js';
import { Timeline } from './timeline.js';

export interface Summary {
  readonly title: string;
  readonly steps: number;
  /** For each unit of time, the number of steps taken when it ends. */
  readonly rounds: readonly number[];
  /** Those of the state that can be followed in the pictures. */
  readonly fields: readonly string[];
  readonly verdict: Verdict;
  /** What was run, and how it ends. */
  readonly outcome: readonly Block[];
  /** Why the algorithm promises nothing here. */
  readonly caveat?: string;
  /** Missing for a trace whose algorithm is not at hand. */
  readonly terms?: {
    readonly assumptions: Assumptions;
    readonly told: Setting;
    readonly defaultParams?: Params;
  };
}

/** So that a move by hand is not kept waiting, a long run is tested for purity only at its beginning. */
const PURITY_TEST = { messages: 20_000, steps: 2000 };

function roundsOf(steps: readonly Step[]): number[] {
  const ends: number[] = [];
  let now = 0;
  steps.forEach(({ time }, index) => {
    if (time > now) ends.push(index);
    now = Math.max(now, time);
  });
  return [...ends, steps.length];
}

function whyUnreliable({ channel, faults }: Setup): string | undefined {
  if (!channel?.faults || faults === 0) return undefined;
  return `the model has reliable FIFO links, and these are ${channel.name}`;
}

function checkSize({ ranks }: Ring, steps = 0): void {
  if (ranks.length <= MAX_PROCESSES && steps <= MAX_STEPS) return;
  const limits = `${MAX_PROCESSES} processes and ${formatCount(MAX_STEPS)} steps`;
  throw new InputError(`the playground takes up to ${limits}; the ringleader command takes more`);
}

/** Whether the scheduler and the seed make these moves by themselves, so that none of them needs to be kept. */
function isScheduled(setup: Setup, steps: readonly Step[]): boolean {
  const execution = new Execution(setup);
  return steps.every(({ move }) => dequal(execution.next()?.move, move)) && !execution.next();
}

/** A player takes each step many times, so it can make nothing of code that is not pure. */
function testPurity(subject: Supervised, instance: Instance): void {
  const setup = { ...instance.setup, maxMessages: Math.min(messageBudget(instance), PURITY_TEST.messages) };
  const watch: Watch = subject.watch;
  // As a check does, so that the two refuse alike.
  plainFirst((onNotPlain) =>
    new Purity({ ...subject, watch: { ...watch, onNotPlain } }).testRun({ ...instance, setup }, PURITY_TEST.steps),
  );
}

/** The worker's side of one player. */
export class Session {
  private trace!: Trace;
  private live: { readonly timeline: Timeline; readonly instance: Instance; readonly subject: Supervised } | undefined;

  private get run(): DrawnRun & { steps: readonly Step[] } {
    return { ...this.trace.end, ring: this.trace.scenario.ring, steps: this.trace.steps };
  }

  /** `bundle` is the script's code, compiled. */
  async load(source: Source, bundle?: Bundle): Promise<Summary> {
    checkSize(source.scenario.ring);
    if (isRecording(source)) {
      this.trace = await parseTrace(source.text);
      this.live = undefined;
      return { ...this.summarise(), title: scenarioTitle(source.scenario) };
    }
    const subject = loadSubject(source.scenario.algorithm, bundle);
    subject.watch.ring = source.scenario.ring;
    return subject.watch.during(() => this.play(source, subject));
  }

  frame(view: View): Frame {
    const { run, live } = this;
    return live ? live.subject.watch.during(() => frameOf(run, view, live.timeline)) : frameOf(run, view);
  }

  /** The diagram of the whole run, at whatever size that takes. */
  wholeScene(show: readonly string[] = []): Scene {
    const processes = { from: 0, to: this.run.ring.ranks.length - 1 };
    return cutScene(this.run, { time: { from: 0, to: Infinity }, processes, show });
  }

  traceText(): string {
    return formatTrace(this.trace);
  }

  /** Gives a script if the trace can be run again from built-in parts, and otherwise a recording. */
  async readTrace(text: string): Promise<Source> {
    const trace = await parseTrace(text);
    const { scenario, steps, end } = trace;
    checkSize(scenario.ring, steps.length);
    try {
      const setup = resolveScenario(scenario, builtIn);
      const replay = new Replay(setup, end.cycleStart);
      // Those of an older trace have no coins until they are made again.
      const repeated = steps.map((step) => replay.repeat(step));
      replay.conclude(end);
      if (isScheduled(setup, repeated)) return { scenario };
      return { scenario, ...courseThrough(repeated, end.cycleStart) };
    } catch (error) {
      if (error instanceof InputError) return { scenario, text };
      throw error;
    }
  }

  private play(script: Script, subject: Supervised): Summary {
    const { trusted, watch } = subject;
    const algorithm = trusted ? subject.algorithm : guardAlgorithm(subject.algorithm, watch);
    const scenario = withoutUnusedSettings(script.scenario, subject);
    const setup = resolveScenario(scenario, { ...builtIn, algorithm: () => algorithm });
    const instance = instantiate(setup);
    if (!trusted) testPurity(subject, instance);
    const timeline = new Timeline(setup, script, trusted);
    this.live = { timeline, instance, subject };
    this.trace = {
      scenario: withEveryParam({ ...scenario, ring: instance.setup.ring }, algorithm),
      steps: timeline.steps,
      end: timeline.result,
    };
    return {
      ...this.summarise(),
      title: instanceTitle(instance),
      caveat: whyWrongRing(instance) ?? whyToldFalsely(instance) ?? whyUnreliable(setup),
      terms: { assumptions: assumptionsOf(instance.assumptions), told: instance.told, defaultParams: algorithm.params },
    };
  }

  private summarise(): Omit<Summary, 'title'> {
    const { scenario, steps, end } = this.trace;
    const { violations } = end;
    const verdict = verdictOf({ ok: end.ending === 'complete' && violations.length === 0, violations });
    return {
      steps: steps.length,
      rounds: roundsOf(steps),
      fields: changingFields(steps, scenario.ring),
      verdict,
      outcome: outcomeOf(this.trace, this.live),
    };
  }
}
