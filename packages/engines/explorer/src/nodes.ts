import { applyFault, isTwoWay, type Knowledge, type Port, type ProcessView, type Self } from '@ringleader/core';
import {
  hasStarted,
  hasStopped,
  momentOf,
  movesAt,
  PORTS,
  restore,
  viewOf,
  type Envelope,
  type Instance,
  type Move,
  type Node,
} from '@ringleader/model';
import { Interner } from './interner.js';
import { PairMap } from './pairs.js';
import { NO_ENVELOPE, type Local, type Outcome, type StepTable } from './step-table.js';

type Inboxes = readonly [readonly number[], readonly number[]];

export const NOTHING_SENT = -1;

/** What a search needs to know of the way from one configuration to the next. */
export interface Edge {
  /** It is the first outcome of a move. The others follow it. */
  readonly opens: boolean;
  readonly probability: number;
  readonly faults: number;
  readonly messages: number;
  readonly rounds: number;
  /** The most bits that a state has after a step on the way. */
  readonly bits: number;
  /** The latest time of a message that is sent, where there are clocks. */
  readonly time: number;
  /** The judge could tell that it was taken. */
  readonly visible: boolean;
  /** It changes more than what is on the links. */
  readonly changesLocal: boolean;
}

/** One outcome of one move of a node, or several steps of it in a row. */
export interface Transition extends Edge {
  readonly moves: readonly Move[];
  readonly next: number;
  /** The batch of messages sent from port 0, and from port 1. */
  readonly batch0: number;
  readonly batch1: number;
}

/** All that a node can do. */
export interface NodeMoves {
  /** Those of its steps, then those of the faults. */
  readonly transitions: readonly Transition[];
  readonly steps: number;
  readonly visible: boolean;
  /** Its steps have this many outcomes in all. */
  readonly outcomes: number;
  /** By port: a message that came in there would give it a step that it does not have yet. */
  readonly awaits: readonly [boolean, boolean];
  /** When they are due. That is always 0 without rounds. */
  readonly moment: number;
}

/** A node of the model, by numbers. A configuration is one of these for each process. */
export interface NumberedNode {
  readonly id: number;
  readonly localId: number;
  readonly local: Local;
  readonly inboxes: Inboxes;
}

const EMPTY: Inboxes = [[], []];

const withInbox = (inboxes: Inboxes, port: Port, inbox: readonly number[]): Inboxes =>
  port === 0 ? [inbox, inboxes[1]] : [inboxes[0], inbox];

/** Numbers the nodes as they turn up, asks the model for the moves of each, and remembers where they lead. */
export class Nodes {
  readonly all: readonly NumberedNode[];
  private readonly nodes = new Interner<NumberedNode>();
  private readonly batches = new Interner<readonly number[]>();
  private readonly arrivals = new PairMap();
  private readonly moves: (NodeMoves | undefined)[] = [];
  private readonly bits: number[] = [];
  private transitions = 0;

  /** What a stopped process will never read is forgotten, unless `keepsUnread`. */
  constructor(
    private readonly instance: Instance,
    readonly table: StepTable,
    private readonly keepsUnread: boolean,
  ) {
    this.all = this.nodes.values;
  }

  /** Roughly their bytes. */
  get weight(): number {
    return 3 * this.nodes.weight + 200 * this.transitions + this.batches.weight + this.table.weight;
  }

  unstarted(self: Self<Knowledge>): number {
    return this.number(this.table.unstarted(self), EMPTY);
  }

  movesOf(id: number): NodeMoves {
    return (this.moves[id] ??= this.findMoves(this.all[id]));
  }

  afterArrival(id: number, batch: number, port: Port): number {
    const known = this.arrivals.get(id, 2 * batch + port);
    return known >= 0 ? known : this.arrivals.add(id, 2 * batch + port, this.arrive(this.all[id], batch, port));
  }

  /** The same node so many rounds later. */
  afterRounds(id: number, rounds: number): number {
    const { table } = this;
    const { local, inboxes } = this.all[id];
    const nearer = (envelope: number): number => {
      const waiting = table.envelopes.values[envelope];
      return table.numberEnvelope({ ...waiting, time: waiting.time - rounds });
    };
    const timer = local.timer === undefined ? undefined : local.timer - rounds;
    return this.number(table.numberLocal({ ...local, timer }), [inboxes[0].map(nearer), inboxes[1].map(nearer)]);
  }

  /** Steps of one node, one after another, as one transition. */
  join(steps: readonly Transition[]): Transition {
    if (steps.length === 1) return steps[0];
    const sent = (batches: number[]): number =>
      this.numberBatch(batches.flatMap((batch) => this.batches.values[batch] ?? []));
    const most = (cost: 'bits' | 'time'): number => steps.reduce((peak, step) => Math.max(peak, step[cost]), 0);
    this.transitions++;
    return {
      ...steps[steps.length - 1],
      messages: steps.reduce((sum, { messages }) => sum + messages, 0),
      bits: most('bits'),
      time: most('time'),
      visible: steps.some(({ visible }) => visible),
      moves: steps.flatMap(({ moves }) => moves),
      batch0: sent(steps.map(({ batch0 }) => batch0)),
      batch1: sent(steps.map(({ batch1 }) => batch1)),
    };
  }

  /** A copy of the node, as an invariant sees it. */
  view({ local, inboxes }: NumberedNode): ProcessView<unknown, unknown> {
    const messagesAt = (port: Port): unknown[] => inboxes[port].map((id) => this.open(id).message);
    return viewOf({ ...local, state: local.state && restore(local.state) }, [messagesAt(0), messagesAt(1)]);
  }

  private open(envelope: number): Envelope {
    const saved = this.table.envelopes.values[envelope];
    return { ...saved, message: restore(saved.message) };
  }

  private number(localId: number, waiting: Inboxes): number {
    const local = this.table.locals.values[localId];
    const inboxes = hasStopped(local) && !this.keepsUnread ? EMPTY : waiting;
    return this.nodes.intern(`${localId};${inboxes[0].join()};${inboxes[1].join()}`, (id) => {
      this.moves.push(undefined);
      return { id, localId, local, inboxes };
    });
  }

  private arrive({ localId, inboxes }: NumberedNode, batch: number, port: Port): number {
    return this.number(localId, withInbox(inboxes, port, inboxes[port].concat(this.batches.values[batch])));
  }

  private findMoves(numbered: NumberedNode): NodeMoves {
    const { instance, table } = this;
    const { local, inboxes } = numbered;
    const mayFault = instance.faults > 0;
    // Only a channel looks inside the envelopes.
    const read = (id: number): Envelope => (mayFault ? this.open(id) : table.envelopes.values[id]);
    const node: Node = { process: local, inboxes: [inboxes[0].map(read), inboxes[1].map(read)] };
    const moves = movesAt(instance, node, 0, mayFault);
    const transitions = moves.flatMap((move) => this.transitionsOf(numbered, move));
    this.transitions += transitions.length;
    const { synchronous } = instance.assumptions;
    const listens = hasStarted(local) && !hasStopped(local) && !synchronous;
    const [at0, at1] = PORTS.map((port) => listens && inboxes[port].length === 0);
    return {
      transitions,
      steps: moves.filter(({ kind }) => kind !== 'fault').length,
      visible: transitions.some(({ visible }) => visible),
      outcomes: transitions.filter(({ faults }) => faults === 0).length,
      awaits: [at0 && isTwoWay(instance.assumptions), at1],
      moment: !synchronous ? 0 : moves.length > 0 ? momentOf(node, moves[0]) : Infinity,
    };
  }

  private transitionsOf({ localId, inboxes }: NumberedNode, move: Move): Transition[] {
    if (move.kind === 'fault') {
      const nothing: Outcome = { coins: [], probability: 1, next: localId, sent: EMPTY, visible: false };
      const left = withInbox(inboxes, move.port, applyFault(inboxes[move.port], move.fault));
      return [this.transition(move, nothing, true, localId, left)];
    }
    const envelope = move.kind === 'deliver' ? inboxes[move.port][0] : NO_ENVELOPE;
    const left = move.kind === 'deliver' ? withInbox(inboxes, move.port, inboxes[move.port].slice(1)) : inboxes;
    return this.table.outcomesOf(localId, move, envelope).map((outcome, index) => {
      const made = outcome.coins.length > 0 ? { ...move, coins: outcome.coins } : move;
      return this.transition(made, outcome, index === 0, localId, left);
    });
  }

  private transition(move: Move, outcome: Outcome, opens: boolean, from: number, left: Inboxes): Transition {
    const { probability, next, sent, visible } = outcome;
    const some = sent[0].at(0) ?? sent[1].at(0);
    return {
      opens,
      probability,
      faults: move.kind === 'fault' ? 1 : 0,
      messages: sent[0].length + sent[1].length,
      rounds: 0,
      bits: (this.bits[next] ??= this.bitsOf(this.table.locals.values[next])),
      time: some === undefined ? 0 : this.table.envelopes.values[some].time,
      visible,
      changesLocal: next !== from,
      moves: [move],
      next: this.number(next, left),
      batch0: this.numberBatch(sent[0]),
      batch1: this.numberBatch(sent[1]),
    };
  }

  private numberBatch(batch: readonly number[]): number {
    return batch.length === 0 ? NOTHING_SENT : this.batches.intern(batch.join(), () => batch);
  }

  private bitsOf({ state }: Local): number {
    const { algorithm, size } = this.instance;
    return state && algorithm.stateBits ? algorithm.stateBits(restore(state), size.b) : 0;
  }
}
