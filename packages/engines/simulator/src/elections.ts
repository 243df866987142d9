import { leadersOf } from '@ringleader/judge';
import type { Network, Posted } from '@ringleader/model';

/** A stretch of a run: from its start or from a crash, up to the next crash or the end. */
export interface Election {
  /** The process whose crash begins it. */
  readonly after: number | null;
  /** The messages that were lost with that process. */
  readonly lost: number;
  /** At its end. */
  readonly leaders: readonly number[];
  readonly messages: number;
  /** The longest chain of messages that were all sent within it. */
  readonly time: number;
}

/** Measures each election of a run in which processes crash. */
export class Elections {
  private readonly past: Election[] = [];
  private present = { after: null as number | null, lost: 0, firstMessage: 0, time: 0 };
  /** The chains of the present election, once that is not the first: to each process, and to each message by its id. */
  private readonly chainsTo = new Map<number, number>();
  private readonly chainsOf = new Map<number, number>();

  constructor(private readonly network: Network) {}

  /** Empty if nothing has crashed. */
  get all(): Election[] {
    return this.past.length > 0 ? [...this.past, this.soFar()] : [];
  }

  /** Called before the crash is made. `timeSoFar` is that of the whole run. */
  crash(process: number, lost: number, timeSoFar: number): void {
    if (this.past.length === 0) this.present.time = timeSoFar;
    this.past.push(this.soFar());
    this.present = { after: process, lost, firstMessage: this.network.messagesSent, time: 0 };
    this.chainsTo.clear();
    this.chainsOf.clear();
  }

  /** Called after each step that follows a crash, with what it read and the id of the first message that it sent. */
  step(process: number, read: Posted | undefined, firstSent: number): void {
    const heard = read && !read.notice ? this.chainsOf.get(read.id) : undefined;
    if (read && heard !== undefined && this.network.instance.faults === 0) this.chainsOf.delete(read.id);
    const chain = Math.max(this.chainsTo.get(process) ?? 0, heard ?? 0);
    this.chainsTo.set(process, chain);
    for (let id = firstSent; id < this.network.messagesSent; id++) {
      this.chainsOf.set(id, chain + 1);
      this.present.time = Math.max(this.present.time, chain + 1);
    }
  }

  private soFar(): Election {
    const { after, lost, firstMessage, time } = this.present;
    const { processes, messagesSent } = this.network;
    return { after, lost, leaders: leadersOf(processes), messages: messagesSent - firstMessage, time };
  }
}
