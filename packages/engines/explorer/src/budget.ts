import { NoVerdict } from '@ringleader/core';
import type { Instance } from '@ringleader/model';
import { counted, mention } from '@ringleader/text';
import type { Graph } from './graph.js';

/** Nodes and steps live on the heap, where a thread has about a gigabyte. */
const MOST_BYTES_IN_TABLES = 7e8;
const MOST_ROW_VALUES = 2 ** 30;
/** A search has a level or more for each process, so its queue may take only one level's share, of at most so many. */
const MOST_SHARES = 64;
/** With coins, local states that go on multiplying are nearly always round numbers, and have no end. */
const STATES_PER_LOCAL_WITH_COINS = 200;

function giveUp(met: string, budget = mention('maxStates')): never {
  throw new NoVerdict(`the search had not ended after ${met} (${budget})`);
}

/** How far one search may go. */
export class Budget {
  private readonly mostRows: number;
  private readonly mostWaiting: number;
  private nodesWeighed = 0;

  constructor(
    private readonly graph: Graph,
    private readonly instance: Instance,
    private readonly maxStates: number,
  ) {
    const { n } = instance.size;
    this.mostRows = Math.floor(MOST_ROW_VALUES / (n + 1));
    this.mostWaiting = Math.floor(this.mostRows / Math.min(n, MOST_SHARES));
  }

  /** Throws a `NoVerdict` unless there is room to go on, after so many configurations have been visited. */
  require(visited: number): void {
    const { configurations, nodes } = this.graph;
    configurations.room = Math.min(this.mostRows, visited + this.mostWaiting);
    if (configurations.size > this.maxStates) giveUp(counted(configurations.size, 'configuration'));
    // The tables grow only with the nodes, which are soon all known.
    if (nodes.all.length > this.nodesWeighed) this.weighTables();
  }

  private weighTables(): void {
    const { graph, instance, maxStates } = this;
    const { all, table, weight } = graph.nodes;
    const [locals, messages] = [table.locals.values.length, table.envelopes.values.length];
    const mostLocals = instance.assumptions.randomised ? maxStates / STATES_PER_LOCAL_WITH_COINS + 5000 : maxStates;
    this.nodesWeighed = all.length;
    if (weight > MOST_BYTES_IN_TABLES)
      giveUp(counted(graph.configurations.size, 'configuration'), 'they fill the memory');
    // One edge may take hundreds of forced steps, so these can be many where the configurations are few.
    if (locals > mostLocals + instance.size.n) giveUp(counted(locals, 'local state'));
    if (messages > maxStates + instance.size.n) giveUp(counted(messages, 'different message'));
  }
}
