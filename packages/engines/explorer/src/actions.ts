import { isTwoWay } from '@ringleader/core';
import {
  actOn,
  awaitsNotice,
  createInboxes,
  disturbancesAt,
  hasStarted,
  hasStopped,
  momentOf,
  remainsOf,
  restore,
  stepsAt,
  type CrashMove,
  type Envelope,
  type Instance,
  type Move,
  type Node,
} from '@ringleader/model';
import { Pairs } from './pairs.js';
import { EMPTY, type Queues } from './queues.js';
import { NO_ENVELOPE, type Outcome, type StepTable } from './step-table.js';

/** What a search needs to know of the way from one configuration to the next. */
export interface Edge {
  /** It is the first outcome of a move. The others follow it. */
  readonly opens: boolean;
  readonly probability: number;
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

/** One outcome of one move. It serves any process, so its move names process 0. */
export interface Action extends Edge {
  readonly move: Move;
  /** The local state afterwards. */
  readonly local: number;
  /** The queue that leaves from port 0, and from port 1. */
  readonly sent0: number;
  readonly sent1: number;
}

/** The steps of a node. */
export interface Steps {
  readonly count: number;
  /** The outcomes of them all. */
  readonly actions: readonly Action[];
  readonly visible: boolean;
  /** A message that came in at that port would give it a step that it does not have yet. */
  readonly awaits: readonly [boolean, boolean];
  /** When they are due. That is always 0 without rounds. */
  readonly moment: number;
}

/** What V8 takes for each, with its parts. A test holds these to the heap. */
const [BYTES_OF_STEPS, BYTES_OF_AN_ACTION] = [220, 200];

/** Asks the model what a node can do, and puts the answer in numbers. */
export class Actions {
  /** The bytes of the objects that it has made. */
  heap = 0;
  private readonly situations = new Pairs();
  private readonly oldest = new Pairs();
  private readonly steps: Steps[] = [];
  private readonly bits: number[] = [];

  constructor(
    private readonly instance: Instance,
    private readonly table: StepTable,
    private readonly queues: Queues,
  ) {}

  get bytes(): number {
    return this.heap + this.situations.bytes + this.oldest.bytes;
  }

  /** The steps of a process, given the oldest envelope at each port. Many nodes share them. */
  stepsOf(local: number, oldest0: number, oldest1: number): Steps {
    const situation = this.situations.number(local, this.oldest.number(oldest0 - NO_ENVELOPE, oldest1));
    const alone = (envelope: number): number[] => (envelope === NO_ENVELOPE ? [] : [envelope]);
    return (this.steps[situation] ??= this.findSteps(local, [alone(oldest0), alone(oldest1)]));
  }

  /** What the adversary could do to a process with these inboxes. */
  disturbancesOf(local: number, waiting: readonly number[][]): Action[] {
    const open = (envelope: number): Envelope => {
      const saved = this.table.envelopes.values[envelope];
      return { ...saved, message: restore(saved.message) };
    };
    const nothing: Outcome = { coins: [], probability: 1, next: local, sent: [[], []], visible: false };
    return disturbancesAt(this.instance, this.nodeOf(local, waiting, open), 0).map((move) => ({
      ...this.actionOf(move, move.kind === 'crash' ? this.outcomeOfCrash(move, local, waiting) : nothing, true, local),
      messages: 0,
    }));
  }

  awaitsNotice(local: number, waiting: readonly number[][]): boolean {
    return awaitsNotice(this.nodeOf(local, waiting, (envelope) => this.table.envelopes.values[envelope]));
  }

  /** To the search, a crash is a last step that sends its notices and what moves on. */
  private outcomeOfCrash(move: CrashMove, local: number, waiting: readonly number[][]): Outcome {
    const { table } = this;
    const { next, notice } = table.kill(local);
    const isNotice = (envelope: number): boolean => table.envelopes.values[envelope].notice === true;
    const { movingOn } = remainsOf(createInboxes(waiting[0], waiting[1]), move, isNotice);
    return {
      coins: [],
      probability: 1,
      next,
      sent: [
        [notice, ...movingOn[0]],
        [notice, ...movingOn[1]],
      ],
      visible: true,
    };
  }

  private nodeOf(local: number, waiting: readonly number[][], read: (envelope: number) => Envelope): Node {
    return { process: this.table.locals.values[local], inboxes: [waiting[0].map(read), waiting[1].map(read)] };
  }

  private findSteps(local: number, waiting: readonly number[][]): Steps {
    const { instance, table } = this;
    const node = this.nodeOf(local, waiting, (envelope) => table.envelopes.values[envelope]);
    const moves = stepsAt(instance, node, 0);
    const actions = moves.flatMap((move) => {
      const envelope = actOn(createInboxes(waiting[0], waiting[1]), move);
      return table.outcomesOf(local, move, envelope).map((outcome, index) => {
        const made = outcome.coins.length > 0 ? { ...move, coins: outcome.coins } : move;
        return this.actionOf(made, outcome, index === 0, local);
      });
    });
    const { synchronous } = instance.assumptions;
    // What is sent towards a dead process goes to the next, which may have no step yet.
    const listens = node.process.dead || (hasStarted(node.process) && !hasStopped(node.process) && !synchronous);
    this.heap += BYTES_OF_STEPS;
    return {
      count: moves.length,
      actions,
      visible: actions.some(({ visible }) => visible),
      awaits: [
        listens && waiting[0].length === 0 && isTwoWay(instance.assumptions),
        listens && waiting[1].length === 0,
      ],
      moment: !synchronous ? 0 : moves.length > 0 ? momentOf(node, moves[0]) : Infinity,
    };
  }

  private actionOf(move: Move, { probability, next, sent, visible }: Outcome, opens: boolean, from: number): Action {
    const some = sent[0].at(0) ?? sent[1].at(0);
    this.heap += BYTES_OF_AN_ACTION;
    return {
      opens,
      probability,
      messages: sent[0].length + sent[1].length,
      rounds: 0,
      bits: (this.bits[next] ??= this.bitsOf(next)),
      time: some === undefined ? 0 : this.table.envelopes.values[some].time,
      visible,
      changesLocal: next !== from,
      move,
      local: next,
      sent0: this.queues.append(EMPTY, sent[0]),
      sent1: this.queues.append(EMPTY, sent[1]),
    };
  }

  private bitsOf(local: number): number {
    const { algorithm, size } = this.instance;
    const { state } = this.table.locals.values[local];
    return state && algorithm.stateBits ? algorithm.stateBits(restore(state), size.b) : 0;
  }
}
