import { Stepper, type Coins, type Configuration, type Port, type ProcessView } from '@ringleader/core';
import { createRandom, deriveSeed } from '@ringleader/ring';
import { damageAfter, mayBeDisturbed, NO_DAMAGE } from './damage.js';
import { actOn, createInboxes, type Inboxes } from './inboxes.js';
import { selvesOf, type Instance } from './instance.js';
import { isStep, momentOf, movesAt, readySteps, type Move, type Node } from './moves.js';
import { createProcess, envelopeOf, hasStopped, takeStep, viewOf, type Envelope, type Process } from './process.js';
import { portOf, receiverOf, wire } from './wiring.js';

/** An envelope in a network. */
export interface Posted extends Envelope {
  /** Numbers the messages of a run from 0. The copy that a fault makes has the number of its original. */
  readonly id: number;
}

interface LinkedNode extends Node {
  readonly inboxes: Inboxes<Posted>;
}

/** Hears of each message that a move sends. */
export interface Listener {
  /** The message has been put on that link. `waiting` counts the messages there, with this one. */
  sent(posted: Posted, link: number, waiting: number, fromPort: Port): void;
}

const NO_COINS: readonly number[] = [];

/** A configuration of a ring, which moves change in place. It begins as the first one: no process has started. */
export class Network {
  readonly nodes: readonly LinkedNode[];
  readonly processes: readonly Process[];
  /** It holds the effects of the last move. */
  readonly stepper: Stepper;
  /** The coins of the last move. */
  coins = NO_COINS;
  messagesSent = 0;
  inTransit = 0;
  damage = NO_DAMAGE;
  /** The starts and the timers that are still to come. */
  private pendingSteps: number;
  private readonly wiring: readonly number[];
  private chosenCoins = NO_COINS;

  constructor(
    readonly instance: Instance,
    private readonly listener?: Listener,
    seeded: Coins = createRandom(deriveSeed(instance.seed, 'coins')),
  ) {
    this.processes = selvesOf(instance).map(createProcess);
    this.nodes = this.processes.map((process) => ({ process, inboxes: createInboxes() }));
    this.wiring = wire(instance.size.n, instance.flipped);
    this.pendingSteps = instance.size.n;
    this.stepper = new Stepper(instance.algorithm, (limit) => this.flip(limit, seeded(limit)));
  }

  /** No move is possible. */
  get finished(): boolean {
    return this.pendingSteps === 0 && this.inTransit === 0;
  }

  /** The moment of the earliest move, for a synchronous algorithm. */
  get now(): number {
    const earliest = (node: Node): number => Math.min(...readySteps(node, 0).map((step) => momentOf(node, step)));
    return this.nodes.reduce((least, node) => Math.min(least, earliest(node)), Infinity);
  }

  /** The moves that are possible. */
  moves(): Move[] {
    const { instance, nodes, damage } = this;
    const all = nodes
      .flatMap((node, process) => movesAt(instance, node, process, mayBeDisturbed(instance, damage)))
      .filter((move) => isStep(move) || damageAfter(instance, damage, move));
    if (!instance.assumptions.synchronous) return all;
    const { now } = this;
    return all.filter((move) => momentOf(nodes[move.process], move) === now);
  }

  /** Whether a move has what it needs. That asks neither the channel nor the rounds, which a trace has answered for. */
  canMake(move: Move): boolean {
    if (!(move.process in this.nodes)) return false;
    const node = this.nodes[move.process];
    if (!isStep(move))
      return !!damageAfter(this.instance, this.damage, move) && move.fault.at < node.inboxes[move.port].length;
    const portIn = (step: Move): unknown => 'port' in step && step.port;
    return readySteps(node, move.process).some((step) => step.kind === move.kind && portIn(step) === portIn(move));
  }

  /** Makes a move that can be made. Returns the message that it delivered or struck. */
  make(move: Move): Posted | undefined {
    const { process, inboxes } = this.nodes[move.process];
    const { stepper } = this;
    this.coins = NO_COINS;
    const waiting = inboxes[0].length + inboxes[1].length;
    const taken = actOn(inboxes, move);
    this.inTransit += inboxes[0].length + inboxes[1].length - waiting;
    if (!isStep(move)) {
      this.damage = damageAfter(this.instance, this.damage, move) ?? this.damage;
      stepper.clear();
      return taken;
    }
    if (move.kind === 'start' || process.timer !== undefined) this.pendingSteps--;
    this.chosenCoins = move.coins ?? NO_COINS;
    takeStep(process, stepper, move, taken);
    if (process.timer !== undefined) this.pendingSteps++;
    for (let i = 0; i < stepper.sent; i++) this.post(move.process, stepper.messageAt(i), stepper.portAt(i));
    return taken;
  }

  /** The state in it is the live one, which later steps change. */
  process(index: number): ProcessView<unknown, unknown> {
    const { process, inboxes } = this.nodes[index];
    const messagesAt = (port: Port): unknown[] => Array.from(inboxes[port], ({ message }) => message);
    return viewOf(process, [messagesAt(0), messagesAt(1)]);
  }

  configuration(): Configuration<unknown, unknown> {
    const { labels } = this.instance;
    return { labels, processes: labels.map((_, index) => this.process(index)) };
  }

  /** Equal at two moments exactly when the configurations are. Rounds are counted from now, and clocks left out. */
  fingerprint(): string {
    const round = this.instance.assumptions.synchronous ? Math.floor(this.now) : undefined;
    const fromNow = (time: number | undefined): unknown => round !== undefined && time !== undefined && time - round;
    const nodes = this.nodes.map(({ process, inboxes }) => [
      viewOf(process, [[], []]),
      hasStopped(process),
      fromNow(process.timer),
      inboxes.map((inbox) => Array.from(inbox, ({ message, time }) => [message, fromNow(time)])),
    ]);
    return JSON.stringify([nodes, ...Object.values(this.damage).flat()]);
  }

  private post(sender: number, message: unknown, port: Port): void {
    const link = this.wiring[2 * sender + port];
    const inbox = this.nodes[receiverOf(link)].inboxes[portOf(link)];
    const { marks, time } = envelopeOf(this.processes[sender], message);
    const posted = { message, marks, time, id: this.messagesSent++ };
    inbox.push(posted);
    this.inTransit++;
    this.listener?.sent(posted, link, inbox.length, port);
  }

  /** The seed's coin is drawn even where the move has its own, so that later ones do not depend on which moves had. */
  private flip(limit: number, seeded: number): number {
    const chosen = this.chosenCoins.at(this.coins.length) ?? limit;
    const coin = chosen < limit ? chosen : seeded;
    if (this.coins === NO_COINS) this.coins = [coin];
    else (this.coins as number[]).push(coin);
    return coin;
  }
}
