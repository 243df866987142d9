import { applyFault } from '@ringleader/core';
import { Link } from './link.js';
import type { CrashMove, Move } from './moves.js';

/** What is on its way to a process, by port. An engine chooses what stands for a message: an envelope, a number, an arrow. */
export type Inboxes<Item> = readonly [Link<Item>, Link<Item>];

export const createInboxes = <Item>(at0?: readonly Item[], at1?: readonly Item[]): Inboxes<Item> => [
  new Link(at0),
  new Link(at1),
];

/** Does to the inboxes of its process what a move does. Returns the message that it delivered or struck. */
export function actOn<Item>(inboxes: Inboxes<Item>, move: Move): Item | undefined {
  if (move.kind === 'deliver') return inboxes[move.port].shift();
  if (move.kind === 'crash') for (const inbox of inboxes) inbox.replace([]);
  if (move.kind !== 'fault') return undefined;
  const waiting = [...inboxes[move.port]];
  if (move.fault.at < waiting.length) inboxes[move.port].replace(applyFault(waiting, move.fault));
  return waiting.at(move.fault.at);
}

/** What becomes of all that was on its way to a process that crashes. */
export interface Remains<Item> {
  readonly lost: readonly Item[];
  /** By the port from which it goes on, behind the notice of this crash. That is not the one at which it waited. */
  readonly movingOn: readonly [readonly Item[], readonly Item[]];
}

/** Ask before the crash is acted on. With [a, notice, b, c] at a port and two lost, [notice, c] move on. */
export function remainsOf<Item>(
  inboxes: Inboxes<Item>,
  move: CrashMove,
  isNotice: (item: Item) => boolean,
): Remains<Item> {
  const lost: Item[] = [];
  const [from0, from1] = inboxes.map((inbox, port) => {
    const enough = lost.length + move.lost[port];
    const kept: Item[] = [];
    for (const item of inbox) (lost.length < enough && !isNotice(item) ? lost : kept).push(item);
    return kept;
  });
  return { lost, movingOn: [from1, from0] };
}
