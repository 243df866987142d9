import {
  NoVerdict,
  repeatEffects,
  Stepper,
  withIo,
  type Algorithm,
  type Effects,
  type Input,
  type Io,
} from '@ringleader/core';
import { save, type Saved } from '@ringleader/model';
import type { Cause } from './refusal.js';

/** A step that was taken, whole. */
export interface StepRecord {
  /** The state before it and the input, as a pair. */
  readonly given: Saved;
  readonly coins: readonly number[];
  /** As `resultOf` gives it. */
  readonly result: string;
  /** What is wrong with it, if that showed in the step itself. */
  readonly flaw?: Cause;
}

export const THREW = 'threw';

/** The state after the step that the stepper has just taken, and its effects, as JSON. */
export function resultOf(state: unknown, stepper: Stepper): string {
  return JSON.stringify({ state, ...stepper.effects() });
}

/** Tells of each call of `io` that has an effect, while it is on the stack. */
export function reportingEffects(
  algorithm: Algorithm,
  onEffect: (list: keyof Effects, call: string) => void,
): Algorithm {
  const listening = (io: Io<unknown>): Io<unknown> =>
    new Proxy(io, {
      get(_, name: keyof Io<unknown>) {
        if (name !== 'random') onEffect(name === 'send' ? 'sent' : 'declared', name);
        return io[name];
      },
    });
  return withIo(algorithm, listening);
}

/** Takes an algorithm's steps on behalf of a stand-in, and can record them. */
export class Recorder {
  readonly stepper: Stepper;
  private io!: Io<unknown>;
  private coins: number[] = [];

  constructor(algorithm: Algorithm) {
    this.stepper = new Stepper(algorithm, (limit) => {
      const coin = this.io.random(limit);
      this.coins.push(coin);
      return coin;
    });
  }

  take(state: unknown, input: Input, io: Io<unknown>, keep?: (record: StepRecord) => void): unknown {
    const given = keep && save([state, input]);
    const coins = (this.coins = []);
    this.io = io;
    let after;
    try {
      after = this.stepper.take(state, input);
    } catch (thrown) {
      if (given && !(thrown instanceof NoVerdict)) keep({ given, coins, result: THREW });
      throw thrown;
    }
    if (given) keep({ given, coins, result: resultOf(after, this.stepper) });
    repeatEffects(this.stepper.effects(), io);
    return after;
  }
}
