import type { Metric } from '@ringleader/core';
import {
  damageAfter,
  isUndamaged,
  mayBeDisturbed,
  NO_DAMAGE,
  type Damage,
  type Disturbance,
  type Instance,
} from '@ringleader/model';
import type { Edge } from './actions.js';
import { Interner } from './interner.js';

/** The most that each cost may be. Memory is that of the state alone. */
export type CostLimits = Readonly<Record<Metric, number>>;

interface Spent {
  readonly messages: number;
  readonly rounds: number;
  /** A limit has been passed. What was spent no longer matters then. */
  readonly over: boolean;
}

export interface Reading extends Spent {
  readonly damage: Damage;
  readonly mayBeDisturbed: boolean;
}

export const NOT_ALLOWED = -1;
const NOTHING: Spent = { messages: 0, rounds: 0, over: false };

/**
 * What a configuration holds beside its nodes, as one number: the damage so far and, given limits, what has been spent
 * of each. Limits do not bind an execution that is disturbed, even after it has passed one.
 */
export class Meter {
  private readonly readings = new Interner<Reading>();

  constructor(
    private readonly instance: Instance,
    private readonly limits?: CostLimits,
  ) {
    this.number(NO_DAMAGE, NOTHING);
  }

  read(reading: number): Reading {
    return this.readings.values[reading];
  }

  afterSteps(reading: number, edge: Edge): number {
    const { limits } = this;
    const before = this.read(reading);
    if (!limits || before.over || !isUndamaged(before.damage)) return reading;
    const messages = limits.messages === Infinity ? 0 : before.messages + edge.messages;
    const rounds = limits.time === Infinity ? 0 : before.rounds + edge.rounds;
    const over =
      messages > limits.messages || Math.max(rounds, edge.time) > limits.time || edge.bits > limits.memoryBits;
    return this.number(NO_DAMAGE, over ? { ...NOTHING, over } : { messages, rounds, over });
  }

  afterDisturbance(reading: number, move: Disturbance): number {
    const damage = damageAfter(this.instance, this.read(reading).damage, move);
    return damage ? this.number(damage, NOTHING) : NOT_ALLOWED;
  }

  private number(damage: Damage, spent: Spent): number {
    return this.readings.intern([Object.values(damage), Object.values(spent)].join(), () => ({
      ...spent,
      damage,
      mayBeDisturbed: mayBeDisturbed(this.instance, damage),
    }));
  }
}
