import { portOf, receiverOf, selvesOf, wire, type Instance, type Move } from '@ringleader/model';
import { deriveSeed } from '@ringleader/ring';
import { ConfigurationSet } from './configurations.js';
import { Meter, type CostLimits } from './meter.js';
import { Nodes, NOTHING_SENT, type Edge, type NumberedNode, type Transition } from './nodes.js';
import { Reduction } from './reduction.js';
import { StepTable, type History } from './step-table.js';

/** How much of the model a graph keeps apart. */
export interface Abstraction extends History {
  /** `visible` keeps every order of what the judge sees. `any` keeps one. `none` is no reduction. */
  readonly reduction: 'none' | 'visible' | 'any';
  /** Keeps the messages that a stopped process will never read. */
  readonly unread?: boolean;
  readonly limits?: CostLimits;
}

// Forced steps may go round a cycle, which shows only if a configuration on it is stored now and then.
const MOST_FORCED_STEPS = 256;

const NO_STEP = { opens: true, probability: 1, faults: 0, messages: 0, rounds: 0, bits: 0, time: 0 };

function scramble(node: number): number {
  const mixed = Math.imul(node, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/**
 * The configurations of one ring, numbered from 0 as they are found. Each is a row: a node for each process, then the
 * meter. With a reduction, an edge goes on through the steps that are forced, and only its end is stored.
 */
export class Graph {
  readonly nodes: Nodes;
  readonly configurations: ConfigurationSet;
  readonly keepsUnread: boolean;
  /** What the last `expand` found: each successor, and the edge to it. */
  readonly successors: number[] = [];
  readonly edges: Edge[] = [];
  /** The process that makes the first move of each. */
  readonly movers: number[] = [];
  /** The moment of the loaded configuration's moves. From 1 on, the round is over and the one edge leads to the next. */
  now = 0;
  private readonly n: number;
  private readonly meter: Meter;
  private readonly isMetered: boolean;
  private readonly reduction: Reduction | undefined;
  private readonly wiring: readonly number[];
  private readonly multipliers: Int32Array;
  /** The configuration that is loaded, and the one being made from it, with their hashes. */
  private readonly base: Int32Array;
  private readonly row: Int32Array;
  private loaded = -1;
  private baseHash = 0;
  private hash = 0;
  /** The moves of each edge, while someone wants them. */
  private moves: Move[][] | undefined = undefined;

  constructor(
    private readonly instance: Instance,
    abstraction: Abstraction,
  ) {
    const { reduction, limits, unread = false } = abstraction;
    const n = (this.n = instance.size.n);
    const { synchronous = false } = instance.assumptions;
    // An unread message still takes its round.
    this.keepsUnread = unread || synchronous;
    this.nodes = new Nodes(instance, new StepTable(instance.algorithm, abstraction), this.keepsUnread);
    this.isMetered = instance.faults > 0 || limits !== undefined;
    this.meter = new Meter(limits);
    this.reduction =
      reduction === 'none' ? undefined : new Reduction(instance, this.nodes, reduction === 'any' || synchronous);
    this.wiring = wire(n, instance.flipped);
    this.multipliers = Int32Array.from({ length: n + 1 }, (_, place) => deriveSeed(place, 'place', place) | 1);
    this.base = new Int32Array(n + 1);
    this.row = new Int32Array(n + 1);
    this.configurations = new ConfigurationSet(this.isMetered ? n + 1 : n);
    selvesOf(instance).forEach((self, process) => this.place(process, this.nodes.unstarted(self)));
    this.configurations.add(this.row, this.hash);
  }

  /** Makes a configuration the one that the next questions are about. */
  load(id: number): void {
    const { base, multipliers, n } = this;
    if (id === this.loaded) return;
    this.loaded = id;
    this.configurations.read(id, base);
    let hash = 0;
    for (let place = 0; place <= n; place++) hash = (hash + Math.imul(scramble(base[place]), multipliers[place])) | 0;
    this.baseHash = this.hash = hash;
    this.restoreRow();
    if (!this.instance.assumptions.synchronous) return;
    this.now = Infinity;
    for (let process = 0; process < n; process++)
      this.now = Math.min(this.now, this.nodes.movesOf(base[process]).moment);
  }

  nodeAt(process: number): NumberedNode {
    return this.nodes.all[this.base[process]];
  }

  loadedNodes(): NumberedNode[] {
    return this.instance.labels.map((_, process) => this.nodeAt(process));
  }

  isTerminal(): boolean {
    for (let process = 0; process < this.n; process++)
      if (this.nodes.movesOf(this.base[process]).steps > 0) return false;
    return true;
  }

  isOverLimit(): boolean {
    return this.meter.isOver(this.base[this.n]);
  }

  /** Finds the successors of a configuration, adds those that are new, and returns how many there are. */
  expand(id: number): number {
    const { base, n, nodes, reduction } = this;
    this.load(id);
    const { now } = this;
    if (now >= 1) return now === Infinity ? 0 : this.endRound(Math.floor(now));
    const mayFault = this.meter.faultsOf(base[n]) < this.instance.faults;
    const arc = reduction?.movers(base, now, mayFault);
    let found = 0;
    for (
      let left = arc?.length ?? n, process = arc?.first ?? 0;
      left > 0;
      left--, process = process + 1 === n ? 0 : process + 1
    ) {
      const { transitions, outcomes, moment } = nodes.movesOf(base[process]);
      if (moment !== now) continue;
      for (let i = 0, end = mayFault ? transitions.length : outcomes; i < end; i++) {
        const transition = transitions[i];
        this.apply(process, transition);
        this.movers[found] = process;
        this.finishEdge(found++, reduction && !mayFault ? this.runOn(reduction, process, transition) : transition);
        if (reduction) this.restoreRow();
        else this.restoreAround(process);
      }
    }
    return found;
  }

  /** The moves along one edge out of a configuration. */
  movesAlong(id: number, edge: number): Move[] {
    const moves: Move[][] = (this.moves = [[]]);
    this.expand(id);
    this.moves = undefined;
    return moves[edge];
  }

  private restoreRow(): void {
    const { base, row } = this;
    for (let place = 0; place < row.length; place++) row[place] = base[place];
  }

  /** One move changes no more than a process, its neighbours and the meter. */
  private restoreAround(process: number): void {
    const { base, row, n } = this;
    const before = process === 0 ? n - 1 : process - 1;
    row[before] = base[before];
    row[process] = base[process];
    row[process + 1] = base[process + 1];
    row[0] = base[0];
    row[n] = base[n];
  }

  private finishEdge(index: number, edge: Edge): void {
    if (this.isMetered) this.place(this.n, this.meter.after(this.base[this.n], edge));
    this.edges[index] = edge;
    this.successors[index] = this.configurations.add(this.row, this.hash);
    this.hash = this.baseHash;
    this.moves?.push([]);
  }

  private endRound(rounds: number): number {
    for (let process = 0; process < this.n; process++)
      this.place(process, this.nodes.afterRounds(this.row[process], rounds));
    this.finishEdge(0, { ...NO_STEP, rounds, visible: false, changesLocal: false });
    this.restoreRow();
    return 1;
  }

  /** Takes the forced steps that follow a transition, and returns it with them as one edge. */
  private runOn(reduction: Reduction, mover: number, first: Transition): Edge {
    let { messages, bits, time, visible } = first;
    for (let steps = 0, process = mover; steps < MOST_FORCED_STEPS; steps++) {
      process = reduction.findForced(this.row, this.now, process);
      if (process < 0) break;
      const forced = reduction.forcedSteps(this.row[process]) as Transition;
      this.apply(process, forced);
      messages += forced.messages;
      bits = Math.max(bits, forced.bits);
      time = Math.max(time, forced.time);
      visible ||= forced.visible;
    }
    const { opens, probability } = first;
    return { opens, probability, faults: 0, messages, rounds: 0, bits, time, visible, changesLocal: true };
  }

  private apply(process: number, { moves, next, batch0, batch1 }: Transition): void {
    this.place(process, next);
    if (batch0 !== NOTHING_SENT) this.post(this.wiring[2 * process], batch0);
    if (batch1 !== NOTHING_SENT) this.post(this.wiring[2 * process + 1], batch1);
    if (this.moves) this.noteMoves(process, moves);
  }

  private noteMoves(process: number, moves: readonly Move[]): void {
    for (const move of moves) this.moves?.at(-1)?.push({ ...move, process });
  }

  private post(link: number, batch: number): void {
    const receiver = receiverOf(link);
    this.place(receiver, this.nodes.afterArrival(this.row[receiver], batch, portOf(link)));
  }

  private place(place: number, value: number): void {
    const { row } = this;
    this.hash = (this.hash + Math.imul((scramble(value) - scramble(row[place])) | 0, this.multipliers[place])) | 0;
    row[place] = value;
    if (value > 0xffff) this.configurations.allow(value);
  }
}
