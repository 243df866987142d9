import type { Socket } from 'node:net';
import { InputError } from '@ringleader/core';
import type { Link, LinkEvents, Receiver } from '../link.js';
import { parseAddress, showAddress } from './address.js';
import { securityFor } from './security.js';
import { carryFrames, release } from './socket.js';
import { describeSystemError } from './system-error.js';

/** In milliseconds. A cut is mended at once, and a neighbour that has yet to start is called five times a second. */
const SHORTEST_WAIT = 5;
const LONGEST_WAIT = 200;

/** The link to the next node. Once opened, it calls until it is answered, and again whenever it is cut. */
export function dial(to: string | number, { secret }: { readonly secret?: string } = {}): Link {
  const address = parseAddress(to);
  if (address.port === 0) throw new InputError('the next node cannot be at port 0');
  const security = securityFor(address, secret);
  let socket: Socket | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  function call(events: LinkEvents, wait: number): void {
    let receiver: Receiver | undefined;
    const attempt = (socket = security.connect(address, () => {
      clearTimeout(unanswered);
      receiver = carryFrames(attempt, events);
    }));
    const unanswered = setTimeout(() => attempt.destroy(new Error('no answer')), events.longestSilence).unref();
    attempt.on('error', (error) => events.trouble(describeSystemError(error)));
    attempt.on('close', () => {
      clearTimeout(unanswered);
      const nextWait = receiver?.admitted ? SHORTEST_WAIT : Math.min(2 * wait, LONGEST_WAIT);
      if (!closed) retry = setTimeout(call, nextWait, events, nextWait);
    });
  }

  return {
    neighbour: showAddress(address),
    open: (events) => call(events, SHORTEST_WAIT),
    close() {
      closed = true;
      clearTimeout(retry);
      if (socket?.connecting) socket.destroy();
      else if (socket) release(socket);
    },
  };
}
