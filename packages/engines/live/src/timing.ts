/** How one timeout is shared out, in milliseconds. */
export interface Timing {
  /** How often a link is pinged and its deadlines are looked at. */
  readonly pingInterval: number;
  /** After this much silence, a connection is worth replacing. */
  readonly longestSilence: number;
  /** After this much, the link has failed. */
  readonly linkTimeout: number;
  /** How long a node stays for a last word that it can do without. */
  readonly linger: number;
}

/** Time for a person to start each node by hand. */
export const DEFAULT_TIMEOUT = 30_000;
/** A day, which is well within what a timer can count. */
export const MAX_TIMEOUT = 24 * 3_600_000;

/** A link fails a little early, so that the news is round the ring and every node gone within the timeout. */
export function timingOf(timeout: number): Timing {
  const pingInterval = Math.min(500, timeout / 20);
  return {
    pingInterval,
    longestSilence: timeout / 3,
    linkTimeout: timeout - 4 * pingInterval,
    linger: 2 * pingInterval,
  };
}
