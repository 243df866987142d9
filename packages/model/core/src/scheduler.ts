/** Stands for one step that is ready: a start, or the delivery of the oldest message on a link. */
export type Turn = number;

/** Holds the turns that are ready, and gives them back in an order of its own. */
export interface Agenda {
  /** `process` would take the step, and `starts` is true of its first. A link gets one turn for each message. */
  add(turn: Turn, process: number, starts: boolean): void;
  /** Removes one turn and returns it. It is called only while there is one. */
  take(): Turn;
}

export interface SchedulerContext {
  readonly n: number;
  /** A seeded whole number from 0 to `limit` − 1. */
  readonly random: (limit: number) => number;
}

export interface Scheduler {
  readonly name: string;
  readonly summary?: string;
  /** Called once for each run. */
  create(context: SchedulerContext): Agenda;
}
