import { NoVerdict } from '@ringleader/core';
import type { Property, Violation } from '@ringleader/judge';
import { judgeAsItStands, judgeEveryOrder, type Instance } from '@ringleader/model';
import { findTrap } from '@ringleader/odds';
import { Budget, type Room } from './budget.js';
import { findLasso } from './cycles.js';
import { Edges, type Hop } from './edges.js';
import { Graph, type Abstraction } from './graph.js';
import { InvariantTester, type Invariants } from './invariants.js';
import { LAPSE } from './step-table.js';
import type { Witness } from './witness.js';

const STATES_PER_REPORT = 1 << 12;
const [CHANGES_LOCAL, VISIBLE] = [1, 2];
const NONE: readonly Violation[] = [];

export interface Plan extends Abstraction, Room {
  /** `stop` ends the search at the first, `mark` goes on everywhere else, and `ignore` does not look for any. */
  readonly violations: 'stop' | 'mark' | 'ignore';
  readonly invariants?: Invariants;
  /** Looks for violations of this property alone. */
  readonly only?: Property;
  /** Ends the search once a clock is past this. */
  readonly latest?: number;
  readonly onStates?: (states: number) => void;
}

/** One breadth-first search. Configurations are numbered as they are found, so their numbers are the queue. */
export class Search {
  readonly graph: Graph;
  /** The configurations that break a property, if they are marked. */
  readonly bad = new Set<number>();
  readonly witness: Witness | undefined;
  /** Which budget ran out before every configuration that the plan needs was visited. */
  cutShort: string | undefined;
  private readonly invariants: InvariantTester | undefined;
  private kept: Edges | undefined;
  private trapped: { readonly trap: Uint8Array; readonly starvesNotices: boolean } | undefined;
  /** For each configuration: 4 × its parent, plus what the edge from there changed. */
  private parents = new Uint32Array(64);
  /** For each configuration: the process whose step led there from its parent, or 0 if that takes over a byte. */
  private movers = new Uint8Array(64);
  /** For each depth, how many configurations are no deeper. */
  private readonly levelEnds = [1];
  /** Some edge leads no deeper. Without one, there is no cycle. */
  private hasWayBack = false;
  private expanded = 0;

  constructor(
    private readonly instance: Instance,
    private readonly plan: Plan,
  ) {
    this.graph = new Graph(instance, plan);
    this.invariants = plan.invariants && new InvariantTester(this.graph, instance.size.n, plan.invariants);
    // Without a reduction the edges are many, and quick to find again should they be needed.
    this.kept = plan.reduction === 'none' && plan.violations === 'stop' ? undefined : new Edges();
    this.witness = this.run() ?? this.findEndless();
  }

  get states(): number {
    return this.graph.configurations.size;
  }

  /** What it holds beside the graph. */
  private get bytes(): number {
    const bytesOfAState = this.parents.BYTES_PER_ELEMENT + this.movers.BYTES_PER_ELEMENT;
    return this.states * bytesOfAState + (this.kept?.bytes ?? 0) + (this.invariants?.bytes ?? 0);
  }

  get edges(): Edges {
    const edges = (this.kept ??= new Edges());
    while (edges.process.size < this.expanded) edges.record(this.graph, this.graph.expand(edges.process.size));
    return edges;
  }

  /** Marks the configurations from which a scheduler can go on for ever, though it delivers every notice. */
  get trap(): Uint8Array {
    return (this.trapped ??= this.findFairTrap()).trap;
  }

  /** Round a cycle that is no violation, the reduction may have put off a notice for ever, and hidden what follows it. */
  get mayHaveHidden(): boolean {
    if (this.plan.reduction === 'none' || this.instance.crashes === 0 || !this.hasWayBack) return false;
    return (
      this.witness === undefined && this.cutShort === undefined && (this.trapped ??= this.findFairTrap()).starvesNotices
    );
  }

  wayTo(target: number): Hop[] {
    const way: Hop[] = [];
    for (let id = target; id !== 0; id = way[way.length - 1].from) {
      const from = this.parents[id] >>> 2;
      this.graph.expand(from);
      way.push({ from, edge: this.graph.successors.indexOf(id) });
    }
    return way.reverse();
  }

  witnessOf(property: Property, way: readonly Hop[], rest: Partial<Witness> = {}): Witness {
    const moves = way.flatMap(({ from, edge }) => this.graph.movesAlong(from, edge));
    return { property, moves, terminal: false, shortest: false, keepsUnread: this.graph.keepsUnread, ...rest };
  }

  /** Each edge is one move, so that the first way found is a shortest. */
  private get countsMoves(): boolean {
    return this.plan.reduction === 'none' && !this.instance.assumptions.synchronous;
  }

  private run(): Witness | undefined {
    const { latest = Infinity, onStates } = this.plan;
    const budget = new Budget(this.graph, this.instance, this.plan);
    const { nodes } = this.graph;
    let nodesCounted = 0;
    try {
      while (this.expanded < this.states && (this.kept?.time.value ?? 0) <= latest) {
        budget.requireStates(this.expanded);
        if (this.expanded % STATES_PER_REPORT === 0) onStates?.(this.states);
        if (this.expanded % STATES_PER_REPORT === 0 || nodes.size > nodesCounted) {
          budget.requireMemory(this.bytes);
          nodesCounted = nodes.size;
        }
        const witness = this.visit(this.expanded);
        this.expanded++;
        if (witness) return witness;
      }
    } catch (error) {
      if (!(error instanceof NoVerdict)) throw error;
      this.cutShort = error.message;
    }
    return undefined;
  }

  private visit(id: number): Witness | undefined {
    const { graph, plan } = this;
    let known = this.states;
    const { levelEnds } = this;
    if (id === levelEnds[levelEnds.length - 1]) levelEnds.push(known);
    const levelEnd = levelEnds[levelEnds.length - 1];
    graph.load(id);
    const property = plan.violations === 'ignore' ? undefined : this.findViolation(id);
    if (property && plan.violations === 'stop') {
      const rest = { terminal: graph.isTerminal(), shortest: this.countsMoves };
      return this.witnessOf(property, this.wayTo(id), rest);
    }
    if (property) this.bad.add(id);
    const count = property ? 0 : graph.expand(id, graph.stepsCommute && !this.kept ? this.movers[id] : 0);
    if (known + count > this.parents.length) this.grow(2 * (known + count));
    for (let i = 0; i < count; i++) {
      const next = graph.successors[i];
      if (next === known) {
        const { visible, changesLocal } = graph.edges[i];
        this.movers[known] = graph.movers[i] <= 0xff ? graph.movers[i] : 0;
        this.parents[known++] = 4 * id + (visible ? VISIBLE : 0) + (changesLocal ? CHANGES_LOCAL : 0);
      } else if (next < levelEnd) this.hasWayBack = true;
    }
    this.kept?.record(graph, count);
    return undefined;
  }

  /** In the configuration that is loaded. */
  private findViolation(id: number): Property | undefined {
    const { graph, instance, plan } = this;
    const broken = this.invariants?.test(id === 0 || (this.parents[id] & CHANGES_LOCAL) !== 0) ?? NONE;
    const ending = graph.isTerminal() ? 'complete' : 'unfinished';
    // Until the end, a disturbance may still come and excuse the cost.
    if (graph.reading.over && (ending === 'complete' || !graph.reading.mayBeDisturbed)) return 'bound';
    const betweenRounds = graph.now >= 1;
    // An invisible edge leaves the statuses as they were in a configuration that has been judged.
    const hasNews = ending === 'complete' || betweenRounds || (this.parents[id] & VISIBLE) !== 0;
    if (!hasNews && broken.length === 0) return undefined;
    const processes = graph.processes();
    if (plan.isSound && processes.some(({ crash }) => crash === LAPSE)) return 'invariant';
    const violations = plan.marks
      ? judgeEveryOrder(instance, processes, ending)
      : judgeAsItStands(instance, processes, ending, instance.assumptions.synchronous === true && !betweenRounds);
    return [...violations, ...broken].find(({ property }) => property === (plan.only ?? property))?.property;
  }

  private findEndless(): Witness | undefined {
    const { violations, only = 'endless' } = this.plan;
    if (violations !== 'stop' || only !== 'endless' || !this.hasWayBack) return undefined;
    if (this.instance.problem.overlooked?.includes('endless')) return undefined;
    const lasso = findLasso(this.edges, this.trap, this.entries(), (id) => this.wayTo(id));
    if (!lasso) return undefined;
    const { stem, cycle, shortest } = lasso;
    const cycleStart = this.witnessOf('endless', stem).moves.length;
    return this.witnessOf('endless', [...stem, ...cycle], { cycleStart, shortest: shortest && this.countsMoves });
  }

  private findFairTrap(): { trap: Uint8Array; starvesNotices: boolean } {
    const { process } = this.edges;
    const trap = findTrap(process);
    const unfair = trap.map((isIn, id) => Number(isIn === 1 && this.graph.awaitsNotice(id)));
    if (!unfair.includes(1)) return { trap, starvesNotices: false };
    const fair = findTrap(process, (branch) => unfair[process.target(branch)] === 0);
    return { trap: fair.map((isIn, id) => isIn & (1 - unfair[id])), starvesNotices: true };
  }

  /** The targets of the edges that lead no deeper, in increasing order. */
  private *entries(): Generator<number> {
    const { process } = this.edges;
    const isEntry = new Uint8Array(this.states);
    for (let id = 0, level = 0; id < this.expanded; id++) {
      if (id === this.levelEnds[level]) level++;
      for (let branch = process.firstOf(id); branch < process.firstOf(id + 1); branch++) {
        if (process.target(branch) < this.levelEnds[level]) isEntry[process.target(branch)] = 1;
      }
    }
    for (let id = 0; id < this.expanded; id++) if (isEntry[id] === 1) yield id;
  }

  private grow(room: number): void {
    const { parents, movers } = this;
    (this.parents = new Uint32Array(room)).set(parents);
    (this.movers = new Uint8Array(room)).set(movers);
  }
}
