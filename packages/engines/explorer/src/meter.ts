import type { Metric } from '@ringleader/core';
import {
  damageAfter,
  isAllowed,
  isUndamaged,
  mayBeDisturbed,
  NO_DAMAGE,
  wire,
  type Damage,
  type Disturbance,
  type Instance,
} from '@ringleader/model';
import type { Edge } from './actions.js';
import { Interner } from './interner.js';
import { PairMap } from './pairs.js';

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
  readonly atPeace: boolean;
  readonly wiring: readonly number[];
}

export const NOT_ALLOWED = -1;
const NOTHING: Spent = { messages: 0, rounds: 0, over: false };

/**
 * What a configuration holds beside its nodes, as one number: the damage so far and, given limits, what has been spent
 * of each. Limits do not bind an execution that is disturbed, even after it has passed one.
 */
export class Meter {
  private readonly readings = new Interner<Reading>();
  /** By a reading and a disturbance: 1 + the next reading. */
  private readonly disturbed = new PairMap();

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
    if (!limits || before.over || !isUndamaged(before.damage) || before.atPeace) return reading;
    const messages = limits.messages === Infinity ? 0 : before.messages + edge.messages;
    const rounds = limits.time === Infinity ? 0 : before.rounds + edge.rounds;
    const over =
      messages > limits.messages || Math.max(rounds, edge.time) > limits.time || edge.bits > limits.memoryBits;
    return this.number(NO_DAMAGE, over ? { ...NOTHING, over } : { messages, rounds, over });
  }

  /** The ring is `silent` if no process has a step. */
  afterDisturbance(reading: number, kind: Disturbance['kind'], process: number, silent: boolean): number {
    const key = 4 * process + (kind === 'crash' ? 2 : 0) + Number(silent);
    const known = this.disturbed.get(reading, key);
    if (known >= 0) return known - 1;
    const [{ damage }, blow] = [this.read(reading), { kind, process }];
    const next = isAllowed(this.instance, damage, blow, silent)
      ? this.number(damageAfter(damage, blow), NOTHING)
      : NOT_ALLOWED;
    return this.disturbed.add(reading, key, next + 1) - 1;
  }

  /** The same damage, from an adversary that will do no more. */
  atPeace(reading: number): number {
    return this.number(this.read(reading).damage, NOTHING, true);
  }

  private number(damage: Damage, spent: Spent, atPeace = false): number {
    const { instance } = this;
    return this.readings.intern([Object.values(spent), atPeace, Object.values(damage)].join(), () => ({
      ...spent,
      damage,
      atPeace,
      mayBeDisturbed: !atPeace && mayBeDisturbed(instance, damage),
      wiring: wire(instance.size.n, instance.flipped, damage.dead),
    }));
  }
}
