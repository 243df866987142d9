import type { Metric } from '@ringleader/core';
import { Interner } from './interner.js';
import type { Edge } from './nodes.js';

/** The most that each cost may be. Memory is that of the state alone. */
export type CostLimits = Readonly<Record<Metric, number>>;

interface Reading {
  readonly faults: number;
  readonly messages: number;
  readonly rounds: number;
  readonly over: boolean;
}

/**
 * What a configuration holds beside its nodes, as one number. That is the faults that have struck or, given limits,
 * also what has been spent of each and whether one has been passed. Limits bind only until the first fault.
 */
export class Meter {
  private readonly readings = new Interner<Reading>();

  constructor(private readonly limits?: CostLimits) {
    this.number({ faults: 0, messages: 0, rounds: 0, over: false });
  }

  faultsOf(reading: number): number {
    return this.limits ? this.readings.values[reading].faults : reading;
  }

  isOver(reading: number): boolean {
    return this.limits !== undefined && this.readings.values[reading].over;
  }

  after(reading: number, edge: Edge): number {
    const { limits } = this;
    if (!limits) return reading + edge.faults;
    const before = this.readings.values[reading];
    const faults = before.faults + edge.faults;
    const messages = limits.messages === Infinity ? 0 : before.messages + edge.messages;
    const rounds = limits.time === Infinity ? 0 : before.rounds + edge.rounds;
    const over =
      messages > limits.messages || Math.max(rounds, edge.time) > limits.time || edge.bits > limits.memoryBits;
    if (faults > 0 || over) return this.number({ faults, messages: 0, rounds: 0, over: faults === 0 });
    return this.number({ faults, messages, rounds, over });
  }

  private number(reading: Reading): number {
    return this.readings.intern(Object.values(reading).join(), () => reading);
  }
}
