// Wrong. It elects again only if the leader has died, but any process may die with the only claim in its hands.
import type { Io, Label, Self } from '@ringleader/core';

interface State {
  label: Label;
  leader: Label | null;
  running: boolean;
}

type Message = { claim: Label } | { elected: Label };

export default {
  name: 'leader-only',
  start(self: Self<'initiator'>, io: Io<Message>): State {
    if (self.initiator) io.send({ claim: self.label });
    return { label: self.label, leader: null, running: self.initiator };
  },
  neighbourCrashed(state: State, dead: Label, io: Io<Message>): void {
    if (dead !== state.leader || state.running) return;
    state.running = true;
    io.send({ claim: state.label });
  },
  receive(state: State, message: Message, io: Io<Message>): void {
    if ('elected' in message) {
      [state.leader, state.running] = [message.elected, false];
      io.learn(message.elected);
      if (message.elected !== state.label) io.send(message);
    } else if (message.claim !== state.label) {
      if (message.claim > state.label) io.send(message);
      else if (!state.running) io.send({ claim: state.label });
      state.running = true;
    } else {
      io.elect();
      io.send({ elected: state.label });
    }
  },
};
