import { isTwoWay } from '@ringleader/core';
import { isDisturbed, isStep, portOf, receiverOf, selvesOf, type Instance, type Move } from '@ringleader/model';
import { deriveSeed } from '@ringleader/ring';
import type { Action, Edge } from './actions.js';
import { ConfigurationSet } from './configurations.js';
import { Meter, NOT_ALLOWED, type CostLimits, type Reading } from './meter.js';
import { Nodes } from './nodes.js';
import { EMPTY } from './queues.js';
import { Reduction } from './reduction.js';
import { StepTable, type History, type Local } from './step-table.js';

/** How much of the model a graph keeps apart. */
export interface Abstraction extends History {
  /** `visible` keeps every order of what the judge sees. `any` keeps one. `none` is no reduction. */
  readonly reduction: 'none' | 'visible' | 'any';
  /** Keeps the messages that a stopped process will never read. */
  readonly unread?: boolean;
  readonly limits?: CostLimits;
}

// Forced steps may go round a cycle, which shows only if a configuration on it is stored now and then.
const MOST_FORCED_RUNS = 256;

const NO_STEP = { opens: true, probability: 1, messages: 0, rounds: 0, bits: 0, time: 0 };

/**
 * The configurations of one ring, numbered from 0 as they are found. Each is a row: a node for each process, then the
 * meter. With a reduction, an edge goes on through the steps that are forced, and only its end is stored.
 */
export class Graph {
  readonly nodes: Nodes;
  readonly configurations: ConfigurationSet;
  readonly keepsUnread: boolean;
  /** Each edge is one step, and a step changes nothing but its own node and the ends of its links. */
  readonly stepsCommute: boolean;
  /** What the last `expand` found: each successor, and the edge to it. */
  readonly successors: number[] = [];
  readonly edges: Edge[] = [];
  /** The process that makes the first move of each. */
  readonly movers: number[] = [];
  /** The moment of the loaded configuration's moves. From 1 on, the round is over and the one edge leads to the next. */
  now = 0;
  /** That of the loaded configuration. */
  reading: Reading;
  private readonly n: number;
  private readonly meter: Meter;
  private readonly isTwoWay: boolean;
  private readonly isMetered: boolean;
  private readonly reduction: Reduction | undefined;
  private wiring: readonly number[];
  /** The hash of a row is the sum of its values times these, so a change to one value updates it. */
  private readonly multipliers: Int32Array;
  /** The configuration that is loaded, and the one being made from it, with their hashes. */
  private readonly base: Int32Array;
  private readonly row: Int32Array;
  /** The first few places in which `row` differs from `base`. One move changes no more, and that makes it quick to undo. */
  private readonly changed = new Int32Array(4);
  private changes = 0;
  private found = 0;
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
    // An unread message still takes its round, and moves on if its process crashes.
    this.keepsUnread = unread || synchronous || instance.crashes > 0;
    this.nodes = new Nodes(instance, new StepTable(instance.algorithm, abstraction), this.keepsUnread);
    this.isMetered = isDisturbed(instance) || limits !== undefined;
    this.isTwoWay = isTwoWay(instance.assumptions);
    this.stepsCommute = reduction === 'none' && !this.isMetered && !synchronous;
    this.meter = new Meter(instance, limits);
    this.reading = this.meter.read(0);
    this.reduction =
      reduction === 'none' ? undefined : new Reduction(instance, this.nodes, reduction === 'any' || synchronous);
    this.wiring = this.reading.wiring;
    this.multipliers = Int32Array.from({ length: n + 1 }, (_, place) => deriveSeed(place, 'place', place) | 1);
    this.base = new Int32Array(n + 1);
    this.row = new Int32Array(n + 1);
    this.configurations = new ConfigurationSet(this.isMetered ? n + 1 : n);
    selvesOf(instance).forEach((self, process) => this.place(process, this.nodes.unstarted(self)));
    this.configurations.add(this.row, this.hash);
  }

  get bytes(): number {
    return this.configurations.bytes + this.nodes.bytes + (this.reduction?.forced.bytes ?? 0);
  }

  /** Makes a configuration the one that the next questions are about. */
  load(id: number): void {
    const { base, n } = this;
    if (id === this.loaded) return;
    this.loaded = id;
    this.baseHash = this.hash = this.configurations.read(id, base, this.row);
    this.changes = 0;
    if (this.isMetered) this.reading = this.meter.read(base[n]);
    if (!this.instance.assumptions.synchronous) return;
    this.now = Infinity;
    for (let process = 0; process < n; process++)
      this.now = Math.min(this.now, this.nodes.stepsOf(base[process]).moment);
  }

  nodeAt(process: number): number {
    return this.base[process];
  }

  loadedNodes(): number[] {
    return this.instance.labels.map((_, process) => this.base[process]);
  }

  processes(): Local[] {
    return this.loadedNodes().map((node) => this.nodes.localOf(node));
  }

  awaitsNotice(id: number): boolean {
    this.load(id);
    return this.reading.damage.dead.length > 0 && this.loadedNodes().some((node) => this.nodes.awaitsNotice(node));
  }

  /** No process has a step. */
  isTerminal(): boolean {
    for (let process = 0; process < this.n; process++)
      if (this.nodes.stepsOf(this.base[process]).count > 0) return false;
    return true;
  }

  /**
   * Finds the successors of a configuration, adds those that are new, and returns how many there are.
   *
   * With `mover`, it leaves out successors that a breadth-first search is sure to have. Say that s was first found from u
   * by a step of process 3, which sent nothing to process 1. Then the steps of 1 and 3 commute, and u's successor by 1 was
   * found before s. It has been expanded, and its successor by 3 is that of s by 1. That needs `stepsCommute`.
   */
  expand(id: number, mover = 0): number {
    const { base, n, nodes } = this;
    this.load(id);
    const { now } = this;
    const { mayBeDisturbed, wiring } = this.reading;
    const silent = mayBeDisturbed && this.isTerminal();
    this.wiring = wiring;
    this.found = 0;
    if (now >= 1) return now === Infinity ? 0 : this.endRound(Math.floor(now));
    const ahead = receiverOf(wiring[2 * mover]);
    const behind = this.isTwoWay ? receiverOf(wiring[2 * mover + 1]) : ahead;
    const arc = this.reduction?.movers(base, now, mayBeDisturbed);
    for (
      let left = arc?.length ?? n, process = arc?.first ?? 0;
      left > 0;
      left--, process = process + 1 === n ? 0 : process + 1
    ) {
      if (process < mover && process !== ahead && process !== behind) continue;
      const { actions, moment } = nodes.stepsOf(base[process]);
      if (moment !== now) continue;
      for (let i = 0; i < actions.length; i++)
        this.follow(process, actions[i], nodes.after(base[process], actions, i, false));
      if (mayBeDisturbed) this.disturb(process, silent);
    }
    if (silent && this.found > 0) this.leaveInPeace();
    return this.found;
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

  private disturb(process: number, silent: boolean): void {
    const { base, n, nodes, meter } = this;
    const actions = nodes.disturbancesOf(base[process]);
    for (let i = 0; i < actions.length; i++) {
      const { move } = actions[i];
      const reading = isStep(move) ? NOT_ALLOWED : meter.afterDisturbance(base[n], move.kind, process, silent);
      if (reading === NOT_ALLOWED) continue;
      this.place(n, reading);
      this.wiring = meter.read(reading).wiring;
      this.follow(process, actions[i], nodes.after(base[process], actions, i, true));
    }
    this.wiring = this.reading.wiring;
  }

  /** An execution may end in silence though a process could still crash. For the odds, that has to be a choice too. */
  private leaveInPeace(): void {
    this.place(this.n, this.meter.atPeace(this.base[this.n]));
    this.finishEdge({ ...NO_STEP, visible: false, changesLocal: false });
  }

  /** Adds the edge that begins with an action. */
  private follow(process: number, action: Action, next: number): void {
    const { reduction } = this;
    this.apply(process, next, action.sent0, action.sent1);
    if (this.moves) this.noteMoves(process, [action.move]);
    this.movers[this.found] = process;
    this.finishEdge(reduction && !this.reading.mayBeDisturbed ? this.runOn(reduction, process, action) : action);
  }

  private finishEdge(edge: Edge): void {
    const { base, row, changed, n } = this;
    if (this.isMetered) this.place(n, this.meter.afterSteps(row[n], edge));
    this.edges[this.found] = edge;
    this.successors[this.found++] = this.configurations.add(row, this.hash);
    this.moves?.push([]);
    this.hash = this.baseHash;
    if (this.changes > changed.length) this.restoreRow();
    else for (let i = 0; i < this.changes; i++) row[changed[i]] = base[changed[i]];
    this.changes = 0;
  }

  private endRound(rounds: number): number {
    for (let process = 0; process < this.n; process++)
      this.place(process, this.nodes.afterRounds(this.row[process], rounds));
    this.finishEdge({ ...NO_STEP, rounds, visible: false, changesLocal: false });
    return 1;
  }

  /** Takes the forced steps that follow an action, and returns it with them as one edge. */
  private runOn(reduction: Reduction, mover: number, first: Action): Edge {
    const { forced } = reduction;
    const { opens, probability, messages, bits, time, visible } = first;
    const edge = { opens, probability, messages, rounds: 0, bits, time, visible, changesLocal: true };
    for (let runs = 0, process = mover; runs < MOST_FORCED_RUNS; runs++) {
      process = reduction.findForced(this.row, this.now, process);
      if (process < 0) break;
      const node = this.row[process];
      forced.addTo(edge, node);
      if (this.moves) this.noteMoves(process, forced.movesOf(node));
      this.apply(process, forced.next(node), forced.sent(node, 0), forced.sent(node, 1));
    }
    return edge;
  }

  private apply(process: number, next: number, sent0: number, sent1: number): void {
    this.place(process, next);
    if (sent0 !== EMPTY) this.post(this.wiring[2 * process], sent0);
    if (sent1 !== EMPTY) this.post(this.wiring[2 * process + 1], sent1);
  }

  private noteMoves(process: number, moves: readonly Move[]): void {
    for (const move of moves) this.moves?.at(-1)?.push({ ...move, process });
  }

  private post(link: number, queue: number): void {
    const receiver = receiverOf(link);
    this.place(receiver, this.nodes.afterArrival(this.row[receiver], queue, portOf(link)));
  }

  private place(place: number, value: number): void {
    const { row } = this;
    this.hash = (this.hash + Math.imul(value - row[place], this.multipliers[place])) | 0;
    row[place] = value;
    if (this.changes < this.changed.length) this.changed[this.changes] = place;
    this.changes++;
    if (value > 0xffff) this.configurations.allow(value);
  }
}
