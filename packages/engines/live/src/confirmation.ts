import { NoVerdict } from '@ringleader/core';
import { counted } from '@ringleader/text';
import { shorten, type Lap, type Member, type NodeStatus } from './frames.js';
import type { Peer } from './handshake.js';
import type { Participant } from './participant.js';

export interface ConfirmationOptions {
  readonly self: Peer;
  readonly participant: Participant;
  /** Why this node's terms are false of the ring of these members, of which it is the first. */
  readonly whyFalse: (members: readonly Member[]) => string | undefined;
  /** Called once every node has checked its terms, with the reason if those of any are false. This node comes first. */
  readonly checked: (members: readonly Member[], cause: string | undefined) => void;
  /** Whether the algorithm runs even on false terms. */
  readonly force: boolean;
  /** The messages that the ring may send, once it has started. */
  readonly budget: () => number;
  readonly sendOn: (lap: Lap) => void;
  /** Given every node's final status, in the direction of messages from this node. */
  readonly conclude: (statuses: readonly NodeStatus[]) => void;
}

type Tally = Extract<Lap, { kind: 'tally' }>;

/** In milliseconds, between two tallies. The result of a long election is late by about this much. */
const LONGEST_PAUSE = 200;

/**
 * The runtime's own laps round the ring. Before the algorithm starts, they find out whether its terms are true:
 *
 * - `claim`: the node with the least nonce becomes the coordinator. It starts every later lap.
 * - `labels`: gathers each node's label, and whether it is an initiator.
 * - `check`: each node holds what it was told against the labels, and the first to find it false objects.
 * - `start`: takes the objection, or the lack of one, to every node.
 *
 * Then they find out how the election ended. A leader's lap that merely met no rival would prove nothing, as one may be
 * elected behind it. So the statuses are gathered only once nothing more can happen:
 *
 * - `tally`: adds up the messages sent and received. If all that were sent by the end of one lap had been received
 *   during the lap before, the ring was silent in between, and so is for good (Mattern's four counters).
 * - `statuses`: gathers each node's status.
 * - `verdict`: takes them all to every node, to judge for itself.
 */
export class Confirmation {
  sent = 0;
  private least: string;
  private ownObjection: string | undefined;
  private receivedLastLap: number | undefined;
  private pause = 1;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: ConfirmationOptions) {
    this.least = options.self.node;
  }

  start(): void {
    this.send({ kind: 'claim', nonce: this.least });
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  receive(lap: Lap): void {
    if (lap.nonce === this.options.self.node) this.complete(lap);
    else if (lap.nonce <= this.least) {
      this.least = lap.nonce;
      this.pass(lap);
    }
  }

  private pass(lap: Lap): void {
    const { self, participant } = this.options;
    switch (lap.kind) {
      case 'claim':
        this.send(lap);
        break;
      case 'labels':
        this.send({ ...lap, members: [...lap.members, participant.member] });
        break;
      case 'check': {
        const own = (this.ownObjection = this.options.whyFalse(this.fromHere(lap.members)));
        this.send({ ...lap, objection: lap.objection ?? (own && shorten(`at ${self.name}, ${own}`)) });
        break;
      }
      case 'start':
        this.spread(lap, lap.members);
        this.options.checked(this.fromHere(lap.members), this.ownObjection ?? lap.objection);
        break;
      case 'tally': {
        const [sent, received] = [lap.sent + participant.sent, lap.received + participant.received];
        this.send({ ...lap, nodes: lap.nodes + 1, sent, received });
        break;
      }
      case 'statuses':
        this.send({ ...lap, statuses: [...lap.statuses, participant.report()] });
        break;
      case 'verdict':
        this.spread(lap, lap.statuses);
        this.options.conclude(this.fromHere(lap.statuses));
        break;
    }
  }

  /** At the coordinator, one of its laps has come back. */
  private complete(lap: Lap): void {
    if (lap.kind === 'claim') this.pass({ kind: 'labels', nonce: lap.nonce, members: [] });
    else if (lap.kind === 'labels') this.pass({ ...lap, kind: 'check' });
    else if (lap.kind === 'check') {
      this.pass({ ...lap, kind: 'start' });
      if (lap.objection === undefined || this.options.force) this.beginTally();
    } else if (lap.kind === 'tally') this.endTally(lap);
    else if (lap.kind === 'statuses') this.pass({ ...lap, kind: 'verdict' });
  }

  /** What a lap has gathered from every node, beginning with this one's. */
  private fromHere<Item extends Pick<Peer, 'node'>>(items: readonly Item[]): Item[] {
    const here = items.findIndex(({ node }) => node === this.options.self.node);
    if (here < 0) throw new NoVerdict('the confirming lap did not pass this node');
    return [...items.slice(here), ...items.slice(0, here)];
  }

  /** The last node is followed by the coordinator, which has the news already. */
  private spread(lap: Lap, nodes: readonly Pick<Peer, 'node'>[]): void {
    if (nodes.at(-1)?.node !== this.options.self.node) this.send(lap);
  }

  private beginTally(): void {
    this.pass({ kind: 'tally', nonce: this.options.self.node, nodes: 0, sent: 0, received: 0 });
  }

  private endTally({ nonce, sent, received }: Tally): void {
    const budget = this.options.budget();
    if (sent > budget) throw new NoVerdict(`the ring spent its budget of ${counted(budget, 'message')} with no result`);
    const silent = sent === this.receivedLastLap;
    this.receivedLastLap = received;
    if (silent) this.pass({ kind: 'statuses', nonce, statuses: [] });
    else if (sent === received) this.beginTally();
    else {
      // Laps thin out, so that a long election spends little on them.
      this.pause = Math.min(2 * this.pause, LONGEST_PAUSE);
      this.timer = setTimeout(() => this.beginTally(), this.pause);
    }
  }

  private send(lap: Lap): void {
    this.sent++;
    this.options.sendOn(lap);
  }
}
