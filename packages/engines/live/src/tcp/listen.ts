import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { InputError } from '@ringleader/core';
import type { Link, LinkEvents, Receiver } from '../link.js';
import { parseAddress, showAddress } from './address.js';
import { securityFor } from './security.js';
import { carryFrames, release } from './socket.js';
import { describeSystemError } from './system-error.js';

/** Callers that have not been admitted. Their greetings then take at most 1 MiB. */
const MOST_STRANGERS = 64;

export interface Listener extends Link {
  /** Where it listens, with the port that the system chose if it was given 0. */
  readonly address: string;
}

interface Caller {
  readonly socket: Socket;
  /** What carries frames: the socket itself, or TLS over it. */
  stream?: Socket;
  receiver?: Receiver;
}

const originOf = ({ remoteAddress, remotePort }: Socket): string => `${remoteAddress ?? ''} ${remotePort ?? ''}`;

/** The link to the previous node. The port is bound at once, and callers wait until the link is opened. */
export async function listen(at: string | number, { secret }: { readonly secret?: string } = {}): Promise<Listener> {
  const address = parseAddress(at);
  // Node does not say which socket is under a TLS stream, but both come from the same address and port.
  const callers = new Map<string, Caller>();
  let events: LinkEvents | undefined;

  const server = securityFor(address, secret).createServer((stream) => {
    const caller = callers.get(originOf(stream));
    stream.on('error', () => stream.destroy());
    if (!caller) stream.destroy();
    else {
      caller.stream = stream;
      if (events) caller.receiver = carryFrames(stream, events);
    }
  });
  server.prependListener('connection', (socket: Socket) => {
    const origin = originOf(socket);
    const caller = { socket };
    callers.get(origin)?.socket.destroy();
    callers.set(origin, caller);
    socket.on('close', () => callers.get(origin) === caller && callers.delete(origin));
    // The oldest makes room, so that a crowd of silent callers can neither lock the neighbour out nor use up memory.
    const strangers = [...callers.values()].filter((each) => !each.receiver?.admitted && !each.socket.destroyed);
    if (strangers.length > MOST_STRANGERS) strangers[0].socket.destroy();
  });
  server.on('tlsClientError', (error: Error, stream: Socket) => {
    events?.trouble(describeSystemError(error));
    stream.destroy();
  });
  server.on('error', (error) => events?.trouble(describeSystemError(error)));

  try {
    await once(server.listen(address), 'listening');
  } catch (error) {
    throw new InputError(`cannot listen on ${showAddress(address)}: ${describeSystemError(error as Error)}`);
  }
  return {
    address: showAddress({ host: address.host, port: (server.address() as AddressInfo).port }),
    open(given) {
      events = given;
      for (const caller of callers.values()) if (caller.stream) caller.receiver = carryFrames(caller.stream, given);
    },
    close() {
      server.close();
      for (const { socket, stream } of callers.values()) {
        if (stream) release(stream);
        else socket.destroy();
      }
    },
  };
}
