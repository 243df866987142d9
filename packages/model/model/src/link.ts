import type { Inbox } from './moves.js';
import type { Envelope } from './process.js';

/** An envelope in a network. */
export interface Posted extends Envelope {
  /** Numbers the messages of a run from 0. The copy that a fault makes has the number of its original. */
  readonly id: number;
}

interface Cell {
  readonly posted: Posted;
  next: Cell | undefined;
}

/** A FIFO queue. An array would take time to shift, when a flood puts millions of messages on one link. */
export class Link implements Inbox {
  length = 0;
  private head: Cell | undefined = undefined;
  private tail: Cell | undefined = undefined;

  at(): Posted | undefined {
    return this.head?.posted;
  }

  push(posted: Posted): void {
    const cell = { posted, next: undefined };
    if (this.length++ === 0) this.head = cell;
    else (this.tail as Cell).next = cell;
    this.tail = cell;
  }

  /** The link must not be empty. */
  shift(): Posted {
    const { posted, next } = this.head as Cell;
    this.head = next;
    this.length--;
    return posted;
  }

  replace(waiting: readonly Posted[]): void {
    [this.length, this.head] = [0, undefined];
    for (const posted of waiting) this.push(posted);
  }

  *[Symbol.iterator](): Iterator<Posted> {
    for (let cell = this.head; cell; cell = cell.next) yield cell.posted;
  }
}
