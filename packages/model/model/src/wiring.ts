import type { Port } from '@ringleader/core';

/** A link is numbered after where it ends: a process, and the port at which messages come in. */
export const linkInto = (process: number, port: Port): number => 2 * process + port;
export const receiverOf = (link: number): number => link >> 1;
export const portOf = (link: number): Port => (link & 1) as Port;

/** At index 2p + q, the link that carries what process p sends from its port q. It leads past the `dead`. */
export function wire(n: number, flipped: readonly number[], dead: readonly number[] = []): number[] {
  const flips = new Uint8Array(n);
  for (const process of flipped) flips[process] = 1;
  const gone = new Set(dead);
  const links: number[] = [];
  for (let outlet = 0; outlet < 2 * n; outlet++) {
    const sender = outlet >> 1;
    const backwards = (outlet & 1) ^ flips[sender];
    let receiver = sender;
    do receiver = (receiver + (backwards ? n - 1 : 1)) % n;
    while (dead.length > 0 && gone.has(receiver));
    links.push(linkInto(receiver, (backwards ^ 1 ^ flips[receiver]) as Port));
  }
  return links;
}
