import { InputError, NoVerdict } from '@ringleader/core';
import { formatCount } from '@ringleader/text';
import { deferred } from './deferred.js';
import {
  BadFrame,
  byteLength,
  MAX_FRAME_BYTES,
  MAX_GREETING_BYTES,
  PROTOCOL_VERSION,
  readFrame,
  shorten,
  writeFrame,
  type Frame,
  type Hello,
  type Payload,
} from './frames.js';
import { vetCaller, type Identity, type Peer } from './handshake.js';
import type { Connection, Link, Receiver } from './link.js';
import { RetransmissionQueue } from './retransmission-queue.js';
import type { Timing } from './timing.js';

/** A node greets its next neighbour, and is greeted by the previous one. */
export type Side = 'next' | 'previous';

export interface SessionOptions {
  readonly side: Side;
  readonly link: Link;
  readonly self: Identity;
  readonly timing: Timing;
  readonly maxQueueBytes: number;
  readonly deliver: (payload: Payload) => void;
  readonly fail: (error: unknown) => void;
  readonly notice?: (text: string) => void;
}

const PING = writeFrame({ kind: 'ping' });
/** Only a ping is acknowledged, so a busy link pings early to keep its queue short. */
const MOST_BYTES_BETWEEN_PINGS = 32 * 2 ** 10;

/** A reliable FIFO stream each way with one neighbour, over however many connections its link gives. */
export class Session {
  /** Settles once the link is closed. */
  readonly ended: Promise<void>;
  private readonly unacknowledged = new RetransmissionQueue();
  private peer: Peer | undefined;
  private current: Connection | undefined;
  private received = 0;
  private bytesSincePing = 0;
  private heardAt = performance.now();
  /** When the queue last shrank, or ceased to be empty. */
  private movedAt = performance.now();
  private lastTrouble: string | undefined;
  private lastRefusal: string | undefined;
  private peerSaidGoodbye = false;
  private saidGoodbye = false;
  private leaveBy = Infinity;
  private closed = false;
  private ticker: ReturnType<typeof setInterval> | undefined;
  private markEnded!: () => void;

  constructor(private readonly options: SessionOptions) {
    this.ended = new Promise((resolve) => (this.markEnded = resolve));
  }

  open(): void {
    if (this.closed) return;
    const { link, timing } = this.options;
    this.ticker = setInterval(() => this.tick(), timing.pingInterval);
    link.open({
      longestSilence: timing.longestSilence,
      connected: (connection) => this.attach(deferred(connection)),
      trouble: (reason) => (this.lastTrouble = reason),
    });
  }

  /** Never waits: a ring of nodes that each waited to write before they read would deadlock. */
  send(payload: Payload): void {
    if (this.closed || this.saidGoodbye) return;
    const { unacknowledged } = this;
    const { maxQueueBytes, fail } = this.options;
    const frame = writeFrame({ kind: 'data', sequence: unacknowledged.newest + 1, payload });
    const bytes = byteLength(frame);
    if (bytes > MAX_FRAME_BYTES) {
      fail(this.failure(`a message is over the limit of ${formatCount(MAX_FRAME_BYTES)} bytes`));
    } else if (unacknowledged.bytes + bytes > maxQueueBytes && payload.kind !== 'goodbye') {
      fail(this.failure(`its queue is over the limit of ${formatCount(maxQueueBytes)} bytes`));
    } else {
      if (unacknowledged.empty) this.movedAt = performance.now();
      unacknowledged.add(frame, bytes);
      this.current?.send(frame);
      this.bytesSincePing += bytes;
      if (this.bytesSincePing > Math.min(MOST_BYTES_BETWEEN_PINGS, maxQueueBytes / 8)) this.ping();
    }
  }

  /** Closes once the neighbour has everything and has said goodbye too. A node that failed waits only a moment. */
  sayGoodbye(failure?: string): void {
    this.send({ kind: 'goodbye', failure: failure === undefined ? undefined : shorten(failure) });
    this.saidGoodbye = true;
    if (failure !== undefined) this.leaveSoon();
    this.ping();
    this.closeIfDone();
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.current?.close();
    this.current = undefined;
    clearInterval(this.ticker);
    this.options.link.close();
    this.markEnded();
  }

  private attach(connection: Connection): Receiver {
    const { side, self, fail } = this.options;
    let dropped = false;
    const drop = (reason?: string): void => {
      if (!dropped && reason !== undefined) this.lastTrouble = reason;
      dropped = true;
      if (this.current === connection) this.current = undefined;
      connection.close();
    };
    const receiver = {
      admitted: false,
      cut: drop,
      receive: (text: string): void => {
        // What a replaced connection still holds is sent again on the new one.
        if (this.closed || dropped || (receiver.admitted && this.current !== connection)) return;
        try {
          if (receiver.admitted) this.take(readFrame(text));
          else {
            const peer = this.meet(readFrame(text, MAX_GREETING_BYTES), connection);
            receiver.admitted = peer !== undefined;
            if (peer) this.resume(peer, connection);
            else drop();
          }
        } catch (error) {
          if (error instanceof BadFrame) drop(error.message);
          else fail(error);
        }
      },
    };
    if (side === 'next') {
      connection.send(writeFrame({ kind: 'hello', protocol: PROTOCOL_VERSION, ...self, expects: this.peer?.node }));
    }
    return receiver;
  }

  /** Reads the first frame of a connection. Gives the neighbour, if that is who it is from. */
  private meet(frame: Frame, connection: Connection): Peer | undefined {
    if (this.options.side === 'previous') {
      if (frame.kind === 'hello') return this.answer(frame, connection);
    } else if (frame.kind === 'refusal') {
      this.lose(frame.mismatch ? new InputError(frame.reason) : this.failure(frame.reason));
      return undefined;
    } else if (frame.kind === 'welcome' && frame.node === (this.peer ?? frame).node) return frame;
    throw new BadFrame('a connection began with no greeting');
  }

  private answer(hello: Hello, connection: Connection): Peer | undefined {
    const { self, notice } = this.options;
    const caller = vetCaller(hello, self, this.peer);
    if (!('reason' in caller)) {
      connection.send(writeFrame({ kind: 'welcome', node: self.node, name: self.name }));
      return caller;
    }
    // A new caller may belong to the next election at this address, and will get through once this node has gone.
    const isNew = 'terms' in hello && hello.expects === undefined;
    if (this.saidGoodbye && isNew && !caller.mismatch) return undefined;
    // A stray caller must not end the election, so the node goes on waiting for the right one.
    connection.send(writeFrame(caller));
    if (caller.reason !== this.lastRefusal) notice?.(`refused a connection: ${caller.reason}`);
    this.lastRefusal = caller.reason;
    return undefined;
  }

  private resume(peer: Peer, connection: Connection): void {
    const replaced = this.current;
    this.current = connection;
    replaced?.close();
    if (!this.peer) this.movedAt = performance.now();
    this.peer = peer;
    this.heardAt = performance.now();
    this.lastTrouble = this.lastRefusal = undefined;
    // The acknowledgement comes first, so that a connection which is soon cut again has still moved things on.
    this.acknowledge();
    for (const frame of this.unacknowledged.frames()) connection.send(frame);
    this.ping();
  }

  private take(frame: Frame): void {
    this.heardAt = performance.now();
    if (frame.kind === 'ping') this.acknowledge();
    else if (frame.kind === 'ack' && frame.received <= this.unacknowledged.newest) {
      if (this.unacknowledged.acknowledge(frame.received)) this.movedAt = this.heardAt;
      this.closeIfDone();
    } else if (frame.kind !== 'data' || frame.sequence > this.received + 1) {
      throw new BadFrame('a frame came out of turn');
    } else if (frame.sequence > this.received) {
      this.received++;
      if (frame.payload.kind === 'goodbye') {
        this.peerSaidGoodbye = true;
        this.acknowledge();
      }
      this.options.deliver(frame.payload);
      this.closeIfDone();
    }
  }

  private acknowledge(): void {
    this.current?.send(writeFrame({ kind: 'ack', received: this.received }));
  }

  private ping(): void {
    this.bytesSincePing = 0;
    this.current?.send(PING);
  }

  private closeIfDone(): void {
    if (!this.saidGoodbye || !this.peerSaidGoodbye) return;
    // The very last acknowledgement can always be lost, and the neighbour that sent it may be gone.
    if (this.unacknowledged.empty) this.close();
    else this.leaveSoon();
  }

  private leaveSoon(): void {
    this.leaveBy = Math.min(this.leaveBy, performance.now() + this.options.timing.linger);
  }

  private tick(): void {
    const now = performance.now();
    const { linkTimeout, pingInterval } = this.options.timing;
    if (now + pingInterval / 2 >= this.leaveBy) this.close();
    else if (now - this.heardAt > linkTimeout) this.giveUp(this.peer ? 'the neighbour was lost' : 'it was never made');
    else if (!this.unacknowledged.empty && now - this.movedAt > linkTimeout)
      this.giveUp('no message got through in time');
    else this.ping();
  }

  private giveUp(reason: string): void {
    const cause = this.lastRefusal ?? this.lastTrouble;
    this.lose(this.failure(cause === undefined ? reason : `${reason} (${cause})`));
  }

  private lose(error: Error): void {
    this.close();
    if (!this.peerSaidGoodbye) this.options.fail(error);
  }

  private failure(reason: string): NoVerdict {
    const { side, self, link } = this.options;
    const neighbour = this.peer?.name ?? link.neighbour ?? `the ${side} node`;
    const [from, to] = side === 'next' ? [self.name, neighbour] : [neighbour, self.name];
    return new NoVerdict(`the link from ${from} to ${to} failed: ${reason}`);
  }
}
