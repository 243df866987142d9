import { hkdfSync } from 'node:crypto';
import net, { type Server, type Socket } from 'node:net';
import tls from 'node:tls';
import { InputError } from '@ringleader/core';
import { mention } from '@ringleader/text';
import { isLoopback, showAddress, type Address } from './address.js';
import { SECRET_VARIABLE } from './secret.js';

/** Whoever can join in a handshake can guess at the secret offline, so a short word will not do. */
const SHORTEST_SECRET = 16;

// With this one suite, which has forward secrecy, no certificate can stand in for the key. TLS 1.3 would let one.
const PRE_SHARED_KEY_ONLY = {
  ciphers: 'ECDHE-PSK-CHACHA20-POLY1305',
  minVersion: 'TLSv1.2',
  maxVersion: 'TLSv1.2',
} as const;

/** How the sockets of a node are made: in the clear, or through TLS with a pre-shared key. */
export interface Security {
  /** `ready` is called for each socket once frames may pass. */
  createServer(ready: (socket: Socket) => void): Server;
  connect(address: Address, ready: () => void): Socket;
}

const IN_THE_CLEAR: Security = {
  createServer: (ready) => net.createServer(ready),
  connect: (address, ready) => net.connect(address, ready),
};

/** Refuses an address beyond loopback unless there is a secret. It touches no network. */
export function securityFor(address: Address, secret: string | undefined): Security {
  if (secret === undefined) {
    if (isLoopback(address)) return IN_THE_CLEAR;
    throw new InputError(
      `${showAddress(address)} is not on loopback, so it needs a shared secret: ` +
        `give every node the same one, with ${mention('secret')} or in ${SECRET_VARIABLE}`,
    );
  }
  const text = secret.trim();
  if (text.length < SHORTEST_SECRET) {
    throw new InputError(`a secret needs at least ${SHORTEST_SECRET} characters; "openssl rand -hex 32" makes one`);
  }
  const psk = Buffer.from(hkdfSync('sha256', text, '', 'ringleader live link', 32));
  return {
    createServer: (ready) => tls.createServer({ ...PRE_SHARED_KEY_ONLY, pskCallback: () => psk }, ready),
    connect: (to, ready) =>
      tls.connect(
        {
          ...to,
          ...PRE_SHARED_KEY_ONLY,
          pskCallback: () => ({ psk, identity: 'ringleader' }),
          checkServerIdentity: () => undefined,
        },
        ready,
      ),
  };
}
