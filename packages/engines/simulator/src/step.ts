import type { Declaration, Port } from '@ringleader/core';
import type { Move } from '@ringleader/model';
import type { Change } from './changes.js';

export interface NumberedMessage {
  /** Numbers the messages of a run from 0. The copy that a fault makes has the number of its original. */
  readonly id: number;
  readonly message: unknown;
  /** It is the notice of a crash. Its `id` is then the process that crashed, and its `message` that one's label. */
  readonly notice?: true;
}

export interface ReceivedMessage extends NumberedMessage {
  /** The sender, on a two-way ring. */
  readonly from?: number;
}

export interface SentMessage extends NumberedMessage {
  readonly to: number;
  /** Where it will come in. */
  readonly port: Port;
  /** The port that it leaves from, on a two-way ring. */
  readonly fromPort?: Port;
  /** It travels from process i to process i − 1. */
  readonly backwards?: true;
}

/** What one move did. It is plain data, and enough to narrate or draw a run without the algorithm. */
export interface Step {
  /** With its coins, if it flipped any. */
  readonly move: Move;
  /** The longest chain of messages that leads here. In a synchronous run, that is the round. */
  readonly time: number;
  /** The message that was delivered, or that the fault struck. */
  readonly received?: ReceivedMessage;
  /** The process had halted or thrown, so it did not read the message. */
  readonly unread?: true;
  readonly sent: readonly SentMessage[];
  /** Of a crash: the messages that were lost with the process. */
  readonly lost?: readonly NumberedMessage[];
  /** Of a crash: for each of the process's ports, its notice and then all that moves on from there. */
  readonly passedOn?: readonly [readonly SentMessage[], readonly SentMessage[]];
  readonly declared: readonly Declaration[];
  /** The process stopped competing in this step. */
  readonly droppedOut?: true;
  /** What the step threw. */
  readonly crash?: string;
  /** What it changed in the process's state, if that was asked for and it changed anything. A start gives all of it. */
  readonly changes?: readonly Change[];
}

/** What is wanted of steps, beyond what they always say. */
export interface StepDetail {
  /** Finding a step's changes takes a reading of its state. A function chooses steps, by their number from 0 and their process. */
  readonly changes?: boolean | ((index: number, process: number) => boolean);
}
