import { Stepper, type Coins, type Configuration, type Port, type ProcessView } from '@ringleader/core';
import type { Violation } from '@ringleader/judge';
import { createRandom, deriveSeed } from '@ringleader/ring';
import { damageAfter, isAllowed, mayBeDisturbed, NO_DAMAGE } from './damage.js';
import { judgeAsItStands, judgeEveryOrder } from './evidence.js';
import { actOn, createInboxes, remainsOf, type Inboxes, type Remains } from './inboxes.js';
import { selvesOf, type Instance } from './instance.js';
import {
  awaitsNotice,
  isStep,
  messagesIn,
  momentOf,
  movesAt,
  PORTS,
  readySteps,
  type CrashMove,
  type Move,
  type Node,
} from './moves.js';
import { leadersMayOverlap } from './order.js';
import {
  createProcess,
  envelopeOf,
  fingerprintOf,
  hasStarted,
  kill,
  takeStep,
  viewOf,
  type Envelope,
  type Process,
} from './process.js';
import { portOf, receiverOf, wire } from './wiring.js';

/** An envelope in a network. */
export interface Posted extends Envelope {
  /** Numbers the messages of a run from 0. A fault's copy has the number of its original, and a notice that of the process that crashed. */
  readonly id: number;
  readonly sender: number;
}

interface LinkedNode extends Node {
  readonly inboxes: Inboxes<Posted>;
}

/** Hears of each message that a move sends. */
export interface Listener {
  /** The message has been put on that link. `waiting` counts the messages there, with this one. */
  sent(posted: Posted, link: number, waiting: number, fromPort: Port): void;
  /** A process has crashed, and the links have been mended. `links` are those on which the remains move on. */
  crashed(remains: Remains<Posted>, links: readonly number[]): void;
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
  /** What was violated earlier and would not show at the end, since the processes at fault have crashed or resigned. */
  readonly standing: Violation[] = [];
  /** The starts and the timers that are still to come. */
  private pendingSteps: number;
  private wiring: readonly number[];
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

  /** The ring is silent: no move is possible but a crash. */
  get finished(): boolean {
    return this.pendingSteps === 0 && this.inTransit === 0;
  }

  get awaitsNotice(): boolean {
    return this.damage.dead.length > 0 && this.nodes.some(awaitsNotice);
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
      .filter((move) => isStep(move) || isAllowed(instance, damage, move, this.finished));
    if (!instance.assumptions.synchronous) return all;
    const { now } = this;
    return all.filter((move) => momentOf(nodes[move.process], move) === now);
  }

  /** Whether a move has what it needs. That asks neither the channel, the rounds nor who may crash, which a trace has answered for. */
  canMake(move: Move): boolean {
    if (!(move.process in this.nodes)) return false;
    const node = this.nodes[move.process];
    if (move.kind === 'fault') {
      const struck = [...node.inboxes[move.port]].at(move.fault.at);
      return isAllowed(this.instance, this.damage, move, false) && struck !== undefined && !struck.notice;
    }
    if (move.kind === 'crash') {
      const hasSurvivor = !node.process.dead && this.damage.dead.length + 1 < this.nodes.length;
      const isThere = PORTS.every((port) => move.lost[port] <= messagesIn(node.inboxes[port]).length);
      return hasSurvivor && isThere && !this.instance.assumptions.synchronous;
    }
    const portIn = (step: Move): unknown => 'port' in step && step.port;
    return readySteps(node, move.process).some((step) => step.kind === move.kind && portIn(step) === portIn(move));
  }

  /** Makes a move that can be made. Returns the message that it delivered or struck. */
  make(move: Move): Posted | undefined {
    const { process, inboxes } = this.nodes[move.process];
    const { stepper } = this;
    this.coins = NO_COINS;
    const remains = move.kind === 'crash' ? this.beginCrash(move) : undefined;
    const waiting = inboxes[0].length + inboxes[1].length;
    const taken = actOn(inboxes, move);
    this.inTransit += inboxes[0].length + inboxes[1].length - waiting;
    if (!isStep(move)) {
      this.damage = damageAfter(this.damage, move);
      if (remains) this.closeRing(move.process, remains);
      stepper.clear();
      return taken;
    }
    if (move.kind === 'start' || process.timer !== undefined) this.pendingSteps--;
    this.chosenCoins = move.coins ?? NO_COINS;
    const wasLeader = process.leader;
    takeStep(process, stepper, move, taken);
    if (process.leader && !wasLeader) this.watchForRivals();
    if (process.timer !== undefined) this.pendingSteps++;
    for (let i = 0; i < stepper.sent; i++) this.post(move.process, stepper.messageAt(i), stepper.portAt(i));
    return taken;
  }

  /** The state in it is the live one, which later steps change. */
  process(index: number): ProcessView<unknown, unknown> {
    const { process, inboxes } = this.nodes[index];
    const messagesAt = (port: Port): unknown[] => messagesIn(inboxes[port]).map(({ message }) => message);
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
      ...fingerprintOf(process),
      fromNow(process.timer),
      inboxes.map((inbox) => Array.from(inbox, ({ message, notice, time }) => [message, notice ?? fromNow(time)])),
    ]);
    return JSON.stringify([nodes, this.damage.faults, ...this.damage.dead]);
  }

  private watchForRivals(): void {
    const { instance, processes, standing } = this;
    if (standing.length > 0 || !leadersMayOverlap(instance.assumptions, instance.algorithm)) return;
    standing.push(
      ...judgeAsItStands(instance, processes, 'unfinished', false).filter(
        ({ property }) => property === 'several-leaders',
      ),
    );
  }

  private beginCrash(move: CrashMove): Remains<Posted> {
    this.standing.push(...judgeEveryOrder(this.instance, this.processes, this.finished ? 'complete' : 'unfinished'));
    return remainsOf(this.nodes[move.process].inboxes, move, ({ notice }) => notice === true);
  }

  private closeRing(victim: number, { lost, movingOn }: Remains<Posted>): void {
    const { instance, processes } = this;
    if (!hasStarted(processes[victim])) this.pendingSteps--;
    // A crash that must wait for silence comes after every step so far.
    const after = instance.setup.crashesWhen === 'silent' ? processes : lost;
    const notice = { ...kill(processes[victim], after), id: victim, sender: victim };
    this.wiring = wire(processes.length, instance.flipped, this.damage.dead);
    const links = PORTS.map((port) => this.wiring[2 * victim + port]);
    const passedOn = [
      [notice, ...movingOn[0]],
      [notice, ...movingOn[1]],
    ] as const;
    links.forEach((link, port) => {
      for (const posted of passedOn[port]) this.nodes[receiverOf(link)].inboxes[portOf(link)].push(posted);
      this.inTransit += passedOn[port].length;
    });
    this.listener?.crashed({ lost, movingOn: passedOn }, links);
  }

  private post(sender: number, message: unknown, port: Port): void {
    const link = this.wiring[2 * sender + port];
    const inbox = this.nodes[receiverOf(link)].inboxes[portOf(link)];
    const { marks, time } = envelopeOf(this.processes[sender], message);
    const posted = { message, marks, time, id: this.messagesSent++, sender };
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
