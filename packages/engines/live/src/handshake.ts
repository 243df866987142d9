import { PROTOCOL_VERSION, shorten, type Hello, type Refusal, type Terms } from './frames.js';
import { differencesOf } from './terms.js';

export interface Peer {
  /** A random nonce, new each time that a node starts. Labels cannot tell nodes apart, and addresses outlive them. */
  readonly node: string;
  readonly name: string;
}

export interface Identity extends Peer {
  readonly terms: Terms;
}

export function createNonce(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function refusal(reason: string, mismatch: boolean): Refusal {
  return { kind: 'refusal', mismatch, reason: shorten(reason) };
}

/** The caller, if it is the one that `self` takes as its predecessor. Otherwise, why not. */
export function vetCaller(hello: Hello, self: Identity, predecessor: Peer | undefined): Peer | Refusal {
  if (!('terms' in hello)) {
    const versions = `${PROTOCOL_VERSION}, and the node before it has ${hello.protocol}`;
    return refusal(`${self.name} has protocol version ${versions}`, true);
  }
  const differences = differencesOf(hello.terms, self.terms);
  if (differences.length > 0) {
    return refusal(`${hello.name} and ${self.name} disagree on ${differences.join(', ')}`, true);
  }
  if (hello.expects !== undefined && hello.expects !== self.node) {
    return refusal(`${self.name} has been restarted since ${hello.name} first reached it`, false);
  }
  if (predecessor && predecessor.node !== hello.node) {
    const taken = `${self.name} already has a predecessor, ${predecessor.name}`;
    return refusal(`${taken}; ${hello.name} is a second one, or has been restarted`, false);
  }
  return { node: hello.node, name: hello.name };
}
