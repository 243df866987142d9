import type { Violation } from '@ringleader/judge';
import type { Network, Process } from '@ringleader/model';
import type { Elections } from './elections.js';

/** What has been counted so far. */
export class Tally {
  /** Moves made. */
  steps = 0;
  time = 0;
  messages = 0;
  bitsSent = 0;
  stateBits = 0;
  longestQueue = 0;
  /** Messages that reached a process which had stopped. */
  unread = 0;
  faults = 0;
}

/** A way to take a run forward: move by move, or by one of the fast paths. */
export interface Runner {
  readonly processes: readonly Process[];
  readonly tally: Tally;
  /** Only a run that is taken move by move has one, and only such a run can have crashes. */
  readonly path?: {
    readonly network: Pick<Network, 'standing' | 'awaitsNotice'>;
    readonly lapses: readonly Violation[];
    readonly elections: Pick<Elections, 'all'>;
  };
  /** Nothing more can happen. */
  readonly finished: boolean;
  readonly inTransit: number;
  /** The round of a synchronous algorithm that has begun and not ended, if one has. */
  readonly roundUnderWay?: number;
  /** Goes on for about that many steps, and stops early once more than `room` messages are on their way. */
  advance(steps: number, room: number): void;
  /** Equal at two moments exactly when the configurations are. */
  fingerprint(): string;
}
