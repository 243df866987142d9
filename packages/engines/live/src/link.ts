/** Carries frames both ways, whole and in order, until it is cut. A frame is one line of text. */
export interface Connection {
  /** Never waits, and never throws. */
  send(frame: string): void;
  /** Tries to deliver what was sent, then ends. */
  close(): void;
}

/** The node's end of one connection. */
export interface Receiver {
  /** The other end has proved to be the neighbour. Until then it may be anyone, and deserves little memory or time. */
  readonly admitted: boolean;
  receive(frame: string): void;
  /** The connection has ended. */
  cut(reason: string): void;
}

export interface LinkEvents {
  /** A healthy connection is never silent for this many milliseconds. */
  readonly longestSilence: number;
  connected(connection: Connection): Receiver;
  /** An attempt at a connection came to nothing. The reason is shown if the link fails. */
  trouble(reason: string): void;
}

/**
 * The way to one neighbour: a source of connections. It may give a new one whenever the last is cut, and the node sees
 * to it that no message is lost, repeated or reordered.
 */
export interface Link {
  /** What to call the neighbour until it has introduced itself, such as an address. */
  readonly neighbour?: string;
  open(events: LinkEvents): void;
  /** Ends every connection, and gives no more. */
  close(): void;
}
