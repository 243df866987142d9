import type { Assumptions, Knowledge } from './assumptions.js';
import type { Claims } from './claims.js';
import type { Label } from './label.js';
import type { Params, Self } from './self.js';

/**
 * A side of a process. On an oriented ring, port 0 faces the next process and port 1 the one before, so what is sent
 * from port 0 comes in at port 1. On an unoriented ring, each process may have them either way round.
 */
export type Port = 0 | 1;

/** What a step can do. It all takes effect when the step ends, and not at all if the step throws. */
export interface Io<Message> {
  /** The message must not be changed afterwards. The port is 0 unless given. */
  readonly send: (message: Message, port?: Port) => void;
  /** Becomes leader, and learns its own label. */
  readonly elect: () => void;
  readonly resign: () => void;
  readonly learn: (leader: Label) => void;
  readonly halt: () => void;
  /** Says that no leader can be elected. The process must still halt. */
  readonly impossible: () => void;
  /** A whole number from 0 to `limit` − 1. Needs `randomised: true`. */
  readonly random: (limit: number) => number;
  /** Has `timeout` called that many rounds from now, in place of any earlier timer. Needs `synchronous: true`. */
  readonly setTimer: (rounds: number) => void;
}

/** For people: shown by `list`, the docs and the playground. */
export interface About {
  /** As the literature writes it, such as `U_k`. */
  readonly title: string;
  readonly summary: string;
  /** Whose rules these are. */
  readonly provenance: string;
}

/** A state machine with no I/O. Its state and messages are plain JSON data. */
export interface Algorithm<State = unknown, Message = unknown, Known extends Knowledge = Knowledge>
  extends Assumptions, Claims<State, Message> {
  readonly name: string;
  readonly knows: readonly Known[];
  readonly about?: About;
  /** Its whole-number parameters, with their defaults. */
  readonly params?: Params;
  /** The least value that a parameter may be given, where that is above 0. */
  readonly leastParams?: Params;
  start(self: Self<Known>, io: Io<Message>): State;
  /** Changes `state` in place. `port` is where the message came in. */
  receive(state: State, message: Message, io: Io<Message>, port: Port): void;
  timeout?(state: State, io: Io<Message>): void;
  /**
   * A notice that the process with that label has crashed. `port` faced it, so on a one-way ring 1 is the predecessor
   * and 0 the successor. Without this step, a notice is ignored.
   */
  neighbourCrashed?(state: State, label: Label, io: Io<Message>, port: Port): void;
  /** The bits in this state, in constant time, without the constants that were told. A label has `b` bits. */
  stateBits?(state: State, b: number): number;
  messageBits?(message: Message, b: number): number;
  /** Whether the process has stopped competing, for diagrams and narration. */
  droppedOut?(state: State): boolean;
}
