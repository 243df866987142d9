import { NoRule, type Io, type Label, type Port, type Self } from '@ringleader/core';

export interface State {
  readonly label: Label;
}

/** `seen` lists the processes that it has passed. It ends at the first that it meets twice, since its sender may be dead. */
export type Message =
  | { readonly kind: 'election'; readonly seen: readonly Label[] }
  | { readonly kind: 'coordinator'; readonly leader: Label; readonly seen: readonly Label[] };

export function start({ label, initiator }: Self<'initiator'>, io: Io<Message>): State {
  if (initiator) call(label, io);
  return { label };
}

/** Whoever died may have taken a call with it, so its successor calls even if it was not the leader. */
export function neighbourCrashed({ label }: State, _dead: Label, io: Io<Message>, port: Port): void {
  if (port === 1) call(label, io);
}

export function receive({ label }: State, message: Message, io: Io<Message>): void {
  switch (message.kind) {
    case 'election': {
      const { seen } = message;
      if (seen.includes(label)) {
        // Those before this process did not see the message again, so they are dead.
        const leader = seen.slice(seen.indexOf(label)).reduce((a, b) => (b > a ? b : a));
        adopt(label, leader, io);
        io.send({ kind: 'coordinator', leader, seen: [label] });
      } else io.send({ kind: 'election', seen: [...seen, label] });
      return;
    }
    case 'coordinator':
      if (message.seen.includes(label)) return;
      adopt(label, message.leader, io);
      io.send({ kind: 'coordinator', leader: message.leader, seen: [...message.seen, label] });
      return;
    default:
      throw new NoRule('running', message);
  }
}

function call(label: Label, io: Io<Message>): void {
  io.send({ kind: 'election', seen: [label] });
}

function adopt(label: Label, leader: Label, io: Io<Message>): void {
  if (leader === label) io.elect();
  else {
    io.resign();
    io.learn(leader);
  }
}
