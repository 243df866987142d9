import { isTwoWay, type Label, type Port } from '@ringleader/core';
import type { Violation } from '@ringleader/judge';
import {
  brokenAfterStep,
  hasStopped,
  isStep,
  multiplicitiesOf,
  Network,
  portOf,
  receiverOf,
  showLabelsIn,
  watchesSteps,
  type Instance,
  type Move,
  type Posted,
  type Remains,
} from '@ringleader/model';
import { synchronous } from '@ringleader/schedulers';
import { schedulerOf } from './agenda.js';
import { StateWatcher } from './differences.js';
import { Elections } from './elections.js';
import { Tally } from './runner.js';
import type { NumberedMessage, ReceivedMessage, SentMessage, Step, StepDetail } from './step.js';

const numbered = ({ id, message, notice }: Posted): NumberedMessage =>
  notice ? { id, message, notice } : { id, message };

/** One path through the model. It makes the moves that it is given, counts their costs, and can say what each did. */
export class Path {
  readonly network: Network;
  readonly tally = new Tally();
  readonly elections: Elections;
  /** What the first step to break an invariant of each process broke. */
  lapses: readonly Violation[] = [];
  /** Hears of the link of each message that is sent. */
  onSend: ((link: number) => void) | undefined = undefined;
  private described: SentMessage[] | undefined = undefined;
  private lastCrash: Pick<Step, 'lost' | 'passedOn'> = {};
  private readonly flipped: ReadonlySet<number>;
  /** For each link, the last round in which it was sent on, and how often. Only the synchronous scheduler has rounds. */
  private readonly sentInRound: Float64Array | undefined;
  private readonly states: StateWatcher | undefined;
  /** Missing if no claim looks at the steps. */
  private readonly multiplicities: ReadonlyMap<Label, number> | undefined;
  private mover = 0;

  constructor(
    readonly instance: Instance,
    private readonly detail: StepDetail = {},
  ) {
    this.states = detail.changes ? new StateWatcher() : undefined;
    this.network = new Network(instance, this);
    this.elections = new Elections(this.network);
    this.multiplicities = watchesSteps(instance) ? multiplicitiesOf(instance.labels) : undefined;
    this.flipped = new Set(instance.flipped);
    const inRounds = schedulerOf(instance) === synchronous;
    this.sentInRound = inRounds ? new Float64Array(4 * instance.size.n) : undefined;
  }

  make(move: Move): Posted | undefined {
    const { network, tally, instance } = this;
    const process = network.processes[(this.mover = move.process)];
    const wasStopped = hasStopped(process);
    const firstSent = network.messagesSent;
    if (move.kind === 'crash') this.elections.crash(move.process, move.lost[0] + move.lost[1], tally.time);
    const envelope = network.make(move);
    if (network.damage.dead.length > 0 && isStep(move)) this.elections.step(move.process, envelope, firstSent);
    tally.steps++;
    if (move.kind === 'fault') tally.faults++;
    else if (wasStopped) tally.unread += envelope && !envelope.notice ? 1 : 0;
    else if (process.crash === undefined && !process.dead) {
      tally.stateBits = Math.max(tally.stateBits, instance.algorithm.stateBits?.(process.state, instance.size.b) ?? 0);
      const multiplicity = this.lapses.length === 0 && this.multiplicities?.get(process.label);
      if (multiplicity)
        this.lapses = brokenAfterStep(instance, process, { time: process.clock, multiplicity }, move.process);
    }
    tally.time = Math.max(tally.time, process.clock);
    return envelope;
  }

  /** Makes a move, and says what it did. */
  observe(move: Move): Step {
    const { network, instance } = this;
    const process = network.processes[move.process];
    const isOut = (): boolean => process.state !== undefined && instance.algorithm.droppedOut?.(process.state) === true;
    const [wasOut, wasStopped] = [isOut(), hasStopped(process)];
    const states = this.watcherFor(move.process);
    const sent: SentMessage[] = (this.described = []);
    const envelope = this.make(move);
    this.described = undefined;
    const crash = wasStopped ? undefined : process.crash;
    const { coins } = network;
    const changes = !isStep(move) || wasStopped ? undefined : states?.changesTo(move.process, process.state);
    return {
      move: !isStep(move) || (coins.length === 0 && !move.coins) ? move : { ...move, coins },
      time: Math.max(process.clock, envelope?.time ?? 0),
      ...(envelope && { received: this.describeReceived(envelope) }),
      ...(move.kind === 'deliver' && wasStopped && { unread: true }),
      sent,
      ...(move.kind === 'crash' && this.lastCrash),
      declared: network.stepper.declared,
      ...(crash === undefined && !wasOut && isOut() && { droppedOut: true }),
      ...(crash !== undefined && { crash: showLabelsIn(crash, instance.setup.ring) }),
      ...(changes?.length && { changes }),
    };
  }

  /** The network calls this for each message that a move sends. */
  sent(posted: Posted, link: number, waiting: number, fromPort: Port): void {
    const { tally, instance } = this;
    const { message, time } = posted;
    tally.messages++;
    tally.time = Math.max(tally.time, time);
    tally.bitsSent += instance.algorithm.messageBits?.(message, instance.size.b) ?? 0;
    tally.longestQueue = Math.max(tally.longestQueue, this.crossingTogether(link, time) ?? waiting);
    this.onSend?.(link);
    this.described?.push(this.describeSent(posted, link, fromPort));
  }

  /** The network calls this for a crash. */
  crashed({ lost, movingOn }: Remains<Posted>, links: readonly number[]): void {
    const from = (port: Port): SentMessage[] =>
      movingOn[port].map((posted) => this.describeSent(posted, links[port], port));
    this.lastCrash = { lost: lost.map(numbered), passedOn: [from(0), from(1)] };
  }

  private describeSent(posted: Posted, link: number, fromPort: Port): SentMessage {
    return {
      ...numbered(posted),
      to: receiverOf(link),
      port: portOf(link),
      ...(isTwoWay(this.instance.assumptions) && { fromPort }),
      ...((fromPort === 1) !== this.flipped.has(this.mover) && { backwards: true }),
    };
  }

  private describeReceived(posted: Posted): ReceivedMessage {
    return isTwoWay(this.instance.assumptions) ? { ...numbered(posted), from: posted.sender } : numbered(posted);
  }

  /** The watcher, ready for the next step of that process, if the changes of that step are wanted. */
  private watcherFor(process: number): StateWatcher | undefined {
    const { states, detail } = this;
    if (typeof detail.changes === 'function' && !detail.changes(this.tally.steps, process)) {
      states?.forget(process);
      return undefined;
    }
    states?.remember(process, this.network.processes[process].state);
    return states;
  }

  /** The messages of a round arrive together, so only those of one round ever wait together. */
  private crossingTogether(link: number, round: number): number | undefined {
    const { sentInRound } = this;
    if (!sentInRound) return undefined;
    const before = sentInRound[2 * link] === round ? sentInRound[2 * link + 1] : 0;
    sentInRound[2 * link] = round;
    return (sentInRound[2 * link + 1] = before + 1);
  }
}
