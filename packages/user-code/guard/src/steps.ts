import { NoVerdict, type Algorithm, type Io, type Label, type Port } from '@ringleader/core';
import { formatCount } from '@ringleader/text';
import { resemblesState } from './adapter.js';
import { checkState, sealMessage, type Plainness } from './plain-data.js';
import { strictSelf } from './strict.js';
import { isUnfinished, Unsupported } from './unsupported.js';
import { explainThrown, type Watch } from './watch.js';

/** One for each process of the largest ring. More is a loop that would fill the memory. */
const MAX_SENDS_IN_A_STEP = 1_000_000;
const WRITE_TO_FROZEN = /read.?only|not extensible|Cannot (add|delete|remove|define)|non-configurable|non-writable/i;
const NO_MESSAGE = {};

function requireCount(value: number, what: string): number {
  if (Number.isSafeInteger(value) && value >= 1) return value;
  throw new Error(`${what} takes a whole number, at least 1`);
}

function neverSo(): never {
  throw new Error('the adapter has given something that is not plain data');
}

/** What the steps are in fact, whatever their types say. */
interface Rules {
  receive(state: unknown, message: unknown, io: Io<unknown>, port: Port): unknown;
  timeout?(state: unknown, io: Io<unknown>): unknown;
  neighbourCrashed?(state: unknown, label: Label, io: Io<unknown>, port: Port): unknown;
}

/** An algorithm's steps, held to the contract of `core`: plain data, changed in place, and messages left as they were sent. */
export class GuardedSteps {
  private real!: Io<unknown>;
  /** The message that this step received. It was checked when it was sent. */
  private received: unknown = NO_MESSAGE;
  private sends = 0;
  private credit = 0;
  private readonly rules: Rules;
  private readonly plainness: Plainness;
  private readonly io = Object.freeze<Io<unknown>>({
    send: (message, port) => {
      if (++this.sends > MAX_SENDS_IN_A_STEP) this.stopFlood();
      if (message !== this.received) sealMessage(message, this.plainness);
      this.real.send(message, port);
    },
    learn: (label: unknown) => {
      if (typeof label === 'string' || Number.isFinite(label)) this.declaring().learn(label as string | number);
      else throw new Error("io.learn takes the leader's label");
    },
    elect: () => this.declaring().elect(),
    resign: () => this.declaring().resign(),
    halt: () => this.declaring().halt(),
    impossible: () => this.declaring().impossible(),
    random: (limit) => this.real.random(requireCount(limit, 'io.random')),
    setTimer: (rounds) => this.real.setTimer(requireCount(rounds, 'io.setTimer')),
  });

  constructor(
    private readonly algorithm: Algorithm,
    private readonly watch: Watch,
    private readonly valuesPerStep: number,
  ) {
    this.rules = algorithm;
    this.plainness = { onNotPlain: watch.onNotPlain ?? neverSo, isExact: valuesPerStep === Infinity };
  }

  readonly start: Algorithm['start'] = (self, io) => {
    this.begin(io, NO_MESSAGE);
    try {
      const state = this.algorithm.start(strictSelf(self), this.io);
      if (isUnfinished(state)) this.plainness.onNotPlain();
      this.credit = 0;
      this.end(state);
      return state;
    } catch (thrown) {
      throw this.fail(thrown);
    }
  };

  readonly receive: Algorithm['receive'] = (state, message, io, port) => {
    this.begin(io, message);
    try {
      const returned = this.rules.receive(state, message, this.io, port);
      if (returned !== undefined) this.requireInPlace(returned, state);
      this.end(state);
    } catch (thrown) {
      throw this.fail(thrown);
    }
  };

  readonly timeout = (state: unknown, io: Io<unknown>): void =>
    this.withoutMessage(state, io, () => this.rules.timeout?.(state, this.io));

  readonly neighbourCrashed = (state: unknown, label: Label, io: Io<unknown>, port: Port): void =>
    this.withoutMessage(state, io, () => this.rules.neighbourCrashed?.(state, label, this.io, port));

  private withoutMessage(state: unknown, io: Io<unknown>, step: () => unknown): void {
    this.begin(io, NO_MESSAGE);
    try {
      this.requireInPlace(step(), state);
      this.end(state);
    } catch (thrown) {
      throw this.fail(thrown);
    }
  }

  private requireInPlace(returned: unknown, state: unknown): void {
    const isObject = typeof returned === 'object';
    if (returned === state || (isObject && returned === this.received)) return;
    if ((isObject && isUnfinished(returned)) || resemblesState(returned, state)) this.plainness.onNotPlain();
  }

  private begin(io: Io<unknown>, received: unknown): void {
    if (this.real !== io) this.real = io;
    this.received = received;
    this.sends = 0;
    this.watch.enter?.();
  }

  private end(state: unknown): void {
    this.credit += this.valuesPerStep;
    if (this.credit > 0) this.credit = Math.min(0, this.credit - checkState(state, this.plainness));
    this.watch.leave?.(state, this.received);
  }

  private fail(thrown: unknown): unknown {
    this.watch.leave?.();
    if (thrown instanceof NoVerdict || thrown instanceof Unsupported) return thrown;
    if (thrown instanceof TypeError && WRITE_TO_FROZEN.test(thrown.message)) this.watch.onNotPlain?.();
    return new Error(explainThrown(thrown, this.watch), { cause: thrown });
  }

  /** The state in which a process says something about the election is always checked. */
  private declaring(): Io<unknown> {
    this.credit = 0;
    return this.real;
  }

  private stopFlood(): never {
    throw new NoVerdict(`${this.algorithm.name} sent over ${formatCount(MAX_SENDS_IN_A_STEP)} messages in one step`);
  }
}
