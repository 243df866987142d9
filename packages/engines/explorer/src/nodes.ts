import type { Knowledge, Port, ProcessView, Self } from '@ringleader/core';
import {
  actOn,
  createInboxes,
  hasStopped,
  messagesIn,
  restore,
  viewOf,
  type Inboxes,
  type Instance,
  type Saved,
} from '@ringleader/model';
import { Actions, type Action, type Steps } from './actions.js';
import { Integers } from './integers.js';
import { PairMap, Pairs } from './pairs.js';
import { EMPTY, Queues } from './queues.js';
import type { Local, StepTable } from './step-table.js';

/**
 * Numbers the nodes as they turn up, and remembers where their moves lead. A node is a pair of a local state and of the
 * pair of its queues, so all that is kept for one is a few integers and a pointer to steps that many share.
 */
export class Nodes {
  readonly queues = new Queues();
  readonly actions: Actions;
  private readonly nodes = new Pairs();
  private readonly inboxes = new Pairs();
  private readonly arrivals = new PairMap();
  private readonly steps: (Steps | undefined)[] = [];
  private readonly disturbances = new Map<number, readonly Action[]>();
  /** By node, 1 + where in `targets` those of its steps begin, and those of its disturbances. */
  private readonly firstTargets = [new Integers(), new Integers()];
  private readonly targets = new Integers();

  /** What a stopped process will never read is forgotten, unless `keepsUnread`. */
  constructor(
    instance: Instance,
    readonly table: StepTable,
    private readonly keepsUnread: boolean,
  ) {
    this.actions = new Actions(instance, table, this.queues);
  }

  get size(): number {
    return this.nodes.size;
  }

  get bytes(): number {
    const { table, queues, actions, nodes, inboxes, arrivals, firstTargets, targets } = this;
    const parts = [table, queues, actions, nodes, inboxes, arrivals, ...firstTargets, targets];
    return parts.reduce((sum, { bytes }) => sum + bytes, 8 * this.steps.length);
  }

  unstarted(self: Self<Knowledge>): number {
    return this.number(this.table.unstarted(self), EMPTY, EMPTY);
  }

  localIdOf(node: number): number {
    return this.nodes.first(node);
  }

  localOf(node: number): Local {
    return this.table.locals.values[this.localIdOf(node)];
  }

  queueOf(node: number, port: Port): number {
    const pair = this.nodes.second(node);
    return port === 0 ? this.inboxes.first(pair) : this.inboxes.second(pair);
  }

  stepsOf(node: number): Steps {
    return this.steps[node] ?? this.findSteps(node);
  }

  disturbancesOf(node: number): readonly Action[] {
    const actions =
      this.disturbances.get(node) ?? this.actions.disturbancesOf(this.localIdOf(node), this.waitingAt(node));
    this.disturbances.set(node, actions);
    return actions;
  }

  /** The node that one of its steps' actions, or one of its disturbances, leaves it as. */
  after(node: number, actions: readonly Action[], index: number, disturbed: boolean): number {
    const firsts = this.firstTargets[disturbed ? 1 : 0];
    return this.targets.at((firsts.at(node) || firsts.set(node, this.findTargets(node, actions) + 1)) - 1 + index);
  }

  afterArrival(node: number, queue: number, port: Port): number {
    const known = this.arrivals.get(node, 2 * queue + port);
    return known >= 0 ? known : this.arrivals.add(node, 2 * queue + port, this.arrive(node, queue, port));
  }

  /** The same node so many rounds later. */
  afterRounds(node: number, rounds: number): number {
    const { table } = this;
    const local = this.localOf(node);
    const nearer = (envelope: number): number => {
      const waiting = table.envelopes.values[envelope];
      return table.numberEnvelope({ ...waiting, time: waiting.time - rounds });
    };
    const timer = local.timer === undefined ? undefined : local.timer - rounds;
    const [at0, at1] = this.waitingAt(node).map((queue) => queue.map(nearer));
    return this.numberWith(table.numberLocal({ ...local, timer }), createInboxes(at0, at1));
  }

  awaitsNotice(node: number): boolean {
    return this.actions.awaitsNotice(this.localIdOf(node), this.waitingAt(node));
  }

  /** A copy of its inboxes, for the model to act on. */
  inboxesOf(node: number): Inboxes<number> {
    const [at0, at1] = this.waitingAt(node);
    return createInboxes(at0, at1);
  }

  numberWith(local: number, inboxes: Inboxes<number>): number {
    return this.number(local, this.queues.append(EMPTY, inboxes[0]), this.queues.append(EMPTY, inboxes[1]));
  }

  forgetsInboxes(local: number): boolean {
    return !this.keepsUnread && hasStopped(this.table.locals.values[local]);
  }

  /** A copy of the node, as an invariant sees it. */
  view(node: number): ProcessView<unknown, unknown> {
    const local = this.localOf(node);
    const [at0, at1] = this.waitingAt(node).map((queue) =>
      messagesIn(queue.map((envelope) => this.table.envelopes.values[envelope])).map(({ message }) =>
        restore(message as Saved),
      ),
    );
    return viewOf({ ...local, state: local.state && restore(local.state) }, [at0, at1]);
  }

  private waitingAt(node: number): number[][] {
    return [this.queues.list(this.queueOf(node, 0)), this.queues.list(this.queueOf(node, 1))];
  }

  private number(local: number, queue0: number, queue1: number): number {
    const inboxes = this.forgetsInboxes(local)
      ? this.inboxes.number(EMPTY, EMPTY)
      : this.inboxes.number(queue0, queue1);
    const node = this.nodes.number(local, inboxes);
    if (node === this.steps.length) this.steps.push(undefined);
    return node;
  }

  private arrive(node: number, queue: number, port: Port): number {
    const queues = [this.queueOf(node, 0), this.queueOf(node, 1)];
    queues[port] = queues[port] === EMPTY ? queue : this.queues.append(queues[port], this.queues.list(queue));
    return this.number(this.localIdOf(node), queues[0], queues[1]);
  }

  private findSteps(node: number): Steps {
    const oldest = (port: Port): number => this.queues.oldestOf(this.queueOf(node, port));
    return (this.steps[node] = this.actions.stepsOf(this.localIdOf(node), oldest(0), oldest(1)));
  }

  /** Returns where they begin. */
  private findTargets(node: number, actions: readonly Action[]): number {
    const first = this.targets.length;
    let left: number[] = [];
    for (const { move, local, opens } of actions) {
      if (opens) {
        const inboxes = this.inboxesOf(node);
        actOn(inboxes, move);
        left = inboxes.map((inbox) => this.queues.append(EMPTY, inbox));
      }
      this.targets.push(this.number(local, left[0], left[1]));
    }
    return first;
  }
}
