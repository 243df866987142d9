import { InputError, type ProcessView } from '@ringleader/core';
import type { Violation } from '@ringleader/judge';
import { freezeDeeply } from '@ringleader/model';
import { ConfigurationSet } from './configurations.js';
import type { Graph } from './graph.js';

type View = ProcessView<unknown, unknown>;

/** Says which invariants the processes of a configuration break. */
export type Invariants = (processes: readonly View[]) => readonly Violation[];

const NONE: readonly Violation[] = [];

/**
 * Tests invariants. Until one of them looks into an inbox, they can depend on the local states alone, and are tested
 * once for each combination of those.
 */
export class InvariantTester {
  /** Frozen, since each serves many configurations. */
  private views: (View | undefined)[] | undefined = [];
  private readonly tested: ConfigurationSet;
  private readonly row: Int32Array;
  private inboxesMatter = false;

  constructor(
    private readonly graph: Graph,
    private readonly n: number,
    private readonly invariants: Invariants,
  ) {
    this.tested = new ConfigurationSet(n);
    this.row = new Int32Array(n);
  }

  get bytes(): number {
    return this.tested.bytes;
  }

  /** Tests the loaded configuration. `localsChanged` is false if its local states are those of one that passed. */
  test(localsChanged: boolean): readonly Violation[] {
    if (!this.inboxesMatter && !(localsChanged && this.hasNewLocalStates())) return NONE;
    const broken = this.testOn(this.graph.loadedNodes());
    // These local states are now among the tested, and would pass unasked when they came again.
    if (broken.length > 0) this.inboxesMatter = true;
    return broken;
  }

  private testOn(nodes: readonly number[]): readonly Violation[] {
    const { views } = this;
    if (!views) return this.invariants(nodes.map((node) => this.graph.nodes.view(node)));
    try {
      return this.invariants(nodes.map((node) => (views[node] ??= this.sharedView(node))));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // It may only have sorted a list in place, so from now on it gets copies of its own.
      [this.views, this.inboxesMatter] = [undefined, true];
      return this.testOn(nodes);
    }
  }

  private hasNewLocalStates(): boolean {
    const { row, tested, graph } = this;
    const known = tested.size;
    let hash = 0;
    for (let process = 0; process < this.n; process++) {
      row[process] = graph.nodes.localIdOf(graph.nodeAt(process));
      hash = Math.imul(hash + row[process], 0x9e3779b1);
    }
    tested.allow(graph.nodes.table.locals.values.length);
    return tested.add(row, hash) === known;
  }

  private sharedView(node: number): View {
    const { inboxes, ...rest } = freezeDeeply(this.graph.nodes.view(node));
    const noteRead = (): boolean => (this.inboxesMatter = true);
    return Object.freeze({
      ...rest,
      get inboxes() {
        noteRead();
        return inboxes;
      },
    });
  }
}
