import { NoVerdict } from '@ringleader/core';
import { DEFAULT_MAX_SEARCH_MEMORY, DEFAULT_MAX_STATES, type Instance } from '@ringleader/model';
import { counted, mention } from '@ringleader/text';
import type { Graph } from './graph.js';

/** How far one search may go. */
export interface Room {
  readonly maxStates?: number;
  /** In megabytes. */
  readonly maxSearchMemory?: number;
}

const MB = 2 ** 20;
/** The steps are objects, and a thread's heap has room for about a gigabyte of those. All else is in typed arrays. */
const MOST_HEAP = 700 * MB;
/**
 * A search has a level or more for each process, so one whose queue alone takes an nth of the memory will not fit. On
 * large rings the share stays at this, to leave room for the successors of one configuration.
 */
const MOST_LEVELS = 64;
/** With coins, local states that go on multiplying are nearly always round numbers, which have no end. */
const STATES_PER_LOCAL_WITH_COINS = 200;
/** So many are allowed however low `maxStates` is set. */
const FEWEST_LOCALS_WITH_COINS = 5000;

/** Ends a search that has met a limit, by throwing a `NoVerdict`. */
export class Budget {
  private readonly maxStates: number;
  private readonly mostBytes: number;
  private readonly mostWaiting: number;

  constructor(
    private readonly graph: Graph,
    private readonly instance: Instance,
    { maxStates = DEFAULT_MAX_STATES, maxSearchMemory = DEFAULT_MAX_SEARCH_MEMORY }: Room,
  ) {
    this.maxStates = maxStates;
    this.mostBytes = maxSearchMemory * MB;
    this.mostWaiting = this.mostBytes / graph.configurations.bytesOfARow / Math.min(instance.size.n, MOST_LEVELS);
  }

  /** Asked before each configuration, with the number that have been visited. */
  requireStates(visited: number): void {
    const { configurations } = this.graph;
    configurations.room = visited + this.mostWaiting;
    if (configurations.size > this.maxStates) this.giveUp(configurations.size, 'configuration');
  }

  /** Asked whenever the search has grown by a little. `besides` is what the caller holds, in bytes. */
  requireMemory(besides = 0): void {
    const { graph, instance, maxStates } = this;
    const { table, actions } = graph.nodes;
    const [locals, messages] = [table.locals.values.length, table.envelopes.values.length];
    const { size } = graph.configurations;
    if (table.bytes + actions.heap > MOST_HEAP) this.giveUp(size, 'configuration', 'their steps fill the memory');
    if (graph.bytes + besides > this.mostBytes)
      this.giveUp(size, 'configuration', `they fill the memory: ${mention('maxSearchMemory')}`);
    // One edge may take hundreds of forced steps, so these can be many where the configurations are few.
    const withCoins = maxStates / STATES_PER_LOCAL_WITH_COINS + FEWEST_LOCALS_WITH_COINS;
    if (locals > (instance.assumptions.randomised ? withCoins : maxStates) + instance.size.n)
      this.giveUp(locals, 'local state');
    if (messages > maxStates + instance.size.n) this.giveUp(messages, 'different message');
  }

  private giveUp(count: number, noun: string, budget = mention('maxStates')): never {
    throw new NoVerdict(`the search had not ended after ${counted(count, noun)} (${budget})`);
  }
}
