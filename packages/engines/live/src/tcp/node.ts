import { elect } from '../elect.js';
import { checkElection, writtenLabel, type NodeOptions } from '../options.js';
import type { Outcome } from '../outcome.js';
import { nameAfter } from './address.js';
import { dial } from './dial.js';
import { listen } from './listen.js';

export interface TcpNodeOptions extends NodeOptions {
  /** `HOST:PORT`, or a port on loopback. */
  readonly listen: string | number;
  /** Where the next node listens. */
  readonly next: string | number;
  /** Turns TLS on. It is needed unless both addresses are on loopback. */
  readonly secret?: string;
  readonly onListening?: (address: string) => void;
}

/** `elect`, with a TCP link to each neighbour. */
export async function electOverTcp(options: TcpNodeOptions): Promise<Outcome> {
  checkElection(options);
  // In this order, the label and both addresses are vetted before anything is bound.
  writtenLabel(options);
  const next = dial(options.next, options);
  const previous = await listen(options.listen, options);
  options.onListening?.(previous.address);
  return elect({ ...options, name: options.name ?? nameAfter(previous.address), next, previous });
}
