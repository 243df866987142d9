import type { Status } from '@ringleader/core';

/** `complete`: nothing more can happen. `endless`: a configuration came back. `unfinished`: anything else. */
export type Ending = 'complete' | 'endless' | 'unfinished';

/** By process. One that has crashed keeps its number, and nothing is asked of it. */
export type Statuses = readonly Readonly<Status & { dead?: boolean }>[];

/** A step that threw. */
export interface Crash {
  readonly process: number;
  readonly detail: string;
}

/** What a runtime has seen. The facts about order may come from one schedule or from causality. */
export interface Evidence {
  readonly ending: Ending;
  readonly statuses: Statuses;
  /** Processes that some schedule makes leaders at the same time. */
  readonly simultaneousLeaders: readonly number[];
  /** Processes that some schedule halts before any election. */
  readonly haltedBeforeElection: readonly number[];
  readonly crashes: readonly Crash[];
}
