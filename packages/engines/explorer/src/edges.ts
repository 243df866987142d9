import { Column, DecisionProcess } from '@ringleader/odds';
import type { Graph } from './graph.js';

/** An edge, as the configuration that it leaves and its place among that one's edges. */
export interface Hop {
  readonly from: number;
  readonly edge: number;
}

export interface Peak {
  readonly value: number;
  /** The first edge that reaches it. */
  readonly hop?: Hop;
}

/** The edges of a graph, kept for the questions that need them all at once: cycles, costs and odds. */
export class Edges {
  /** Its states are the configurations, and its branches the edges. */
  readonly process = new DecisionProcess();
  readonly messages = new Column(Int32Array);
  readonly rounds = new Column(Float64Array);
  bits: Peak = { value: 0 };
  time: Peak = { value: 0 };

  get bytes(): number {
    return this.process.bytes + this.messages.bytes + this.rounds.bytes;
  }

  /** Takes the first `count` edges of the last expansion as those of the next configuration. */
  record({ successors, edges }: Graph, count: number): void {
    const from = this.process.size;
    this.process.addState();
    for (let edge = 0; edge < count; edge++) {
      const { opens, probability, messages, rounds, bits, time } = edges[edge];
      this.process.addBranch(successors[edge], probability, opens);
      this.messages.push(messages);
      this.rounds.push(rounds);
      if (bits > this.bits.value) this.bits = { value: bits, hop: { from, edge } };
      if (time > this.time.value) this.time = { value: time, hop: { from, edge } };
    }
  }

  /** The shortest way from a configuration, along allowed branches, that ends with a wanted one. */
  shortestWay(
    start: number,
    allowed: (from: number) => number[],
    isWanted: (branch: number) => boolean,
    shorterThan = Infinity,
  ): Hop[] | undefined {
    const { process } = this;
    const arrivals = new Map<number, Hop | undefined>([[start, undefined]]);
    for (let level = [start], length = 1; level.length > 0 && length < shorterThan; length++) {
      const next: number[] = [];
      for (const from of level) {
        for (const branch of allowed(from)) {
          const hop = { from, edge: branch - process.firstOf(from) };
          if (isWanted(branch)) return wayEndingWith(hop, arrivals);
          if (arrivals.has(process.target(branch))) continue;
          arrivals.set(process.target(branch), hop);
          next.push(process.target(branch));
        }
      }
      level = next;
    }
    return undefined;
  }

  branchesOf(from: number): number[] {
    const first = this.process.firstOf(from);
    return Array.from({ length: this.process.firstOf(from + 1) - first }, (_, edge) => first + edge);
  }

  branchOf({ from, edge }: Hop): number {
    return this.process.firstOf(from) + edge;
  }
}

function wayEndingWith(last: Hop, arrivals: ReadonlyMap<number, Hop | undefined>): Hop[] {
  const way = [last];
  for (let hop = arrivals.get(last.from); hop; hop = arrivals.get(hop.from)) way.push(hop);
  return way.reverse();
}
