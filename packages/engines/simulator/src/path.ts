import { isTwoWay, type Port } from '@ringleader/core';
import {
  hasStopped,
  isStep,
  Network,
  portOf,
  receiverOf,
  showLabelsIn,
  type Instance,
  type Move,
  type Posted,
} from '@ringleader/model';
import { synchronous } from '@ringleader/schedulers';
import { schedulerOf } from './agenda.js';
import { StateWatcher } from './differences.js';
import { Tally } from './runner.js';
import type { ReceivedMessage, SentMessage, Step, StepDetail } from './step.js';

/** One path through the model. It makes the moves that it is given, counts their costs, and can say what each did. */
export class Path {
  readonly network: Network;
  readonly tally = new Tally();
  /** Hears of the link of each message that is sent. */
  onSend: ((link: number) => void) | undefined = undefined;
  private described: SentMessage[] | undefined = undefined;
  private readonly flipped: ReadonlySet<number>;
  /** For each link, the last round in which it was sent on, and how often. Only the synchronous scheduler has rounds. */
  private readonly sentInRound: Float64Array | undefined;
  private readonly states: StateWatcher | undefined;
  private mover = 0;

  constructor(
    readonly instance: Instance,
    private readonly detail: StepDetail = {},
  ) {
    this.states = detail.changes ? new StateWatcher() : undefined;
    this.network = new Network(instance, this);
    this.flipped = new Set(instance.flipped);
    const inRounds = schedulerOf(instance) === synchronous;
    this.sentInRound = inRounds ? new Float64Array(4 * instance.size.n) : undefined;
  }

  make(move: Move): Posted | undefined {
    const { network, tally, instance } = this;
    const process = network.processes[(this.mover = move.process)];
    const wasStopped = hasStopped(process);
    const envelope = network.make(move);
    tally.steps++;
    if (move.kind === 'fault') tally.faults++;
    else if (wasStopped) tally.unread++;
    else if (process.crash === undefined) {
      tally.stateBits = Math.max(tally.stateBits, instance.algorithm.stateBits?.(process.state, instance.size.b) ?? 0);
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
      ...(envelope && { received: this.describeReceived(envelope, move) }),
      ...(move.kind === 'deliver' && wasStopped && { unread: true }),
      sent,
      declared: network.stepper.declared,
      ...(crash === undefined && !wasOut && isOut() && { droppedOut: true }),
      ...(crash !== undefined && { crash: showLabelsIn(crash, instance.setup.ring) }),
      ...(changes?.length && { changes }),
    };
  }

  /** The network calls this for each message that a move sends. */
  sent({ id, message, time }: Posted, link: number, waiting: number, fromPort: Port): void {
    const { tally, instance } = this;
    tally.messages++;
    tally.time = Math.max(tally.time, time);
    tally.bitsSent += instance.algorithm.messageBits?.(message, instance.size.b) ?? 0;
    tally.longestQueue = Math.max(tally.longestQueue, this.crossingTogether(link, time) ?? waiting);
    this.onSend?.(link);
    this.described?.push({
      id,
      message,
      to: receiverOf(link),
      port: portOf(link),
      ...(isTwoWay(instance.assumptions) && { fromPort }),
      ...(this.facesBackwards(fromPort) && { backwards: true }),
    });
  }

  private facesBackwards(port: Port): boolean {
    return (port === 1) !== this.flipped.has(this.mover);
  }

  private describeReceived({ id, message }: Posted, move: Move): ReceivedMessage {
    const { assumptions, size } = this.instance;
    if (!isTwoWay(assumptions) || !('port' in move)) return { id, message };
    return { id, message, from: (move.process + (this.facesBackwards(move.port) ? size.n - 1 : 1)) % size.n };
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
