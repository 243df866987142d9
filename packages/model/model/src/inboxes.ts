import { applyFault } from '@ringleader/core';
import { Link } from './link.js';
import type { Move } from './moves.js';

/** What is on its way to a process, by port. An engine chooses what stands for a message: an envelope, a number, an arrow. */
export type Inboxes<Item> = readonly [Link<Item>, Link<Item>];

export const createInboxes = <Item>(at0?: readonly Item[], at1?: readonly Item[]): Inboxes<Item> => [
  new Link(at0),
  new Link(at1),
];

/** Does to the inboxes of its process what a move does. Returns the message that it delivered or struck. */
export function actOn<Item>(inboxes: Inboxes<Item>, move: Move): Item | undefined {
  if (move.kind === 'deliver') return inboxes[move.port].shift();
  if (move.kind !== 'fault') return undefined;
  const waiting = [...inboxes[move.port]];
  if (move.fault.at < waiting.length) inboxes[move.port].replace(applyFault(waiting, move.fault));
  return waiting.at(move.fault.at);
}
