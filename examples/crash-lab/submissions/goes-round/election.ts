// Wrong. Only the process that sent a message first takes it off the ring, and that process may be dead.
import type { Io, Label, Port, Self } from '@ringleader/core';

interface Message {
  lap: 1 | 2;
  caller: Label;
  best: Label;
}

const call = (label: Label): Message => ({ lap: 1, caller: label, best: label });

export default {
  name: 'goes-round',
  start(self: Self<'initiator'>, io: Io<Message>): [Label] {
    if (self.initiator) io.send(call(self.label));
    return [self.label];
  },
  neighbourCrashed([label]: [Label], _dead: Label, io: Io<Message>, port: Port): void {
    if (port === 1) io.send(call(label));
  },
  receive([label]: [Label], { lap, caller, best }: Message, io: Io<Message>): void {
    if (lap === 1) {
      io.send({ lap: caller === label ? 2 : 1, caller, best: label > best ? label : best });
      return;
    }
    if (caller !== label) io.send({ lap, caller, best });
    if (best === label) io.elect();
    else {
      io.resign();
      io.learn(best);
    }
  },
};
