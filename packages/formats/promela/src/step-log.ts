import {
  NoVerdict,
  repeatEffects,
  Stepper,
  type Algorithm,
  type Declaration,
  type Input,
  type Io,
  type Port,
} from '@ringleader/core';
import { describeThrown, save, type Saved } from '@ringleader/model';
import { formatCount } from '@ringleader/text';

/** Beyond this many, the C compiler needs minutes and gigabytes for pan.c. */
const MOST_STEPS = 5000;
/** A step is one `d_step`, whose length SPIN limits. */
const MOST_EFFECTS = 200;
/** These end, within seconds, the listing of an algorithm that never stops or whose states grow without end. */
const MOST_CALLS = 200_000;
const MOST_TEXT = 3e7;

/** What a process holds before a step: its state or, until it starts, what it is told. */
export interface StateBefore extends Saved {
  readonly unstarted?: true;
}

/** One way in which a local step goes. With coins, a state and a message may have several. */
export interface LocalStep {
  readonly before: StateBefore;
  /** Missing for a start. */
  readonly received?: { readonly message: Saved; readonly port: Port };
  /** Missing if the step halts or throws. */
  readonly after?: Saved;
  readonly sent: readonly { readonly message: Saved; readonly port: Port }[];
  readonly declared: readonly Declaration[];
  readonly threw?: string;
}

export const unstarted = (self: unknown): StateBefore => ({ ...save(self), unstarted: true });

export function limitSteps(steps: number): void {
  if (steps > MOST_STEPS) throw new NoVerdict(`it has over ${formatCount(MOST_STEPS)} different local steps`);
}

/** Keeps each different local step that an algorithm takes. It throws a `NoVerdict` once they are too many. */
export class StepLog {
  readonly steps = new Map<string, LocalStep>();
  /** The algorithm, for the engine whose steps are to be kept. */
  readonly algorithm: Algorithm;
  private readonly stepper: Stepper;
  private io!: Io<unknown>;
  private calls = 0;
  private text = 0;

  constructor(algorithm: Algorithm) {
    this.stepper = new Stepper(algorithm, (limit) => this.io.random(limit));
    this.algorithm = {
      ...algorithm,
      start: (self, io) => this.take(undefined, { kind: 'start', self }, io),
      receive: (state, message, io, port) => void this.take(state, { kind: 'deliver', message, port }, io),
    };
  }

  private take(state: unknown, input: Exclude<Input, { kind: 'timeout' | 'notice' }>, io: Io<unknown>): unknown {
    const given =
      input.kind === 'start'
        ? { before: unstarted(input.self) }
        : { before: save(state), received: { message: save(input.message), port: input.port } };
    this.io = io;
    let after;
    try {
      after = this.stepper.take(state, input);
    } catch (thrown) {
      if (!(thrown instanceof NoVerdict))
        this.keep({ ...given, sent: [], declared: [], threw: describeThrown(thrown) });
      throw thrown;
    }
    const effects = this.stepper.effects();
    this.keep({
      ...given,
      after: effects.declared.some(({ kind }) => kind === 'halt') ? undefined : save(after),
      sent: effects.sent.map(({ message, port }) => ({ message: save(message), port })),
      declared: effects.declared,
    });
    repeatEffects(effects, io);
    return after;
  }

  private keep(step: LocalStep): void {
    if (step.sent.length + step.declared.length > MOST_EFFECTS)
      throw new NoVerdict(`one of its steps calls io over ${MOST_EFFECTS} times`);
    const key = JSON.stringify(step);
    this.steps.set(key, step);
    limitSteps(this.steps.size);
    if (++this.calls > MOST_CALLS) throw new NoVerdict(`it takes over ${formatCount(MOST_CALLS)} steps to list them`);
    if ((this.text += key.length) > MOST_TEXT) throw new NoVerdict('its states and messages grow too long');
  }
}
