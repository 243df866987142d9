// Wrong. A process halts once it knows the leader, so it never reads the notice of the leader's crash.
import type { Io, Label, Self } from '@ringleader/core';

type Message = ['claim' | 'elected', Label];

export default {
  name: 'halts',
  start({ label }: Self, io: Io<Message>): { id: Label } {
    io.send(['claim', label]);
    return { id: label };
  },
  neighbourCrashed({ id }: { id: Label }, _dead: Label, io: Io<Message>): void {
    io.send(['claim', id]);
  },
  receive({ id }: { id: Label }, [kind, label]: Message, io: Io<Message>): void {
    if (kind === 'elected') {
      io.learn(label);
      if (label !== id) io.send([kind, label]);
      io.halt();
    } else if (label === id) {
      io.elect();
      io.send(['elected', id]);
    } else if (label > id) io.send([kind, label]);
  },
};
