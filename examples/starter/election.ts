// A correct election to start from: Chang and Roberts', in which the greatest label wins.
//   ringleader run 3,1,4,2 --algorithm election.ts --steps
//   ringleader check election.ts --up-to 6
import type { Algorithm, Label } from '@ringleader/core';

// Labels are numbers, of which only the order may matter.
interface State {
  label: Label;
  status: 'active' | 'passive' | 'leader';
}

interface Message {
  kind: 'claim' | 'elected';
  label: Label;
}

export default {
  name: 'election',
  // The rings that it must work on: 'distinct', 'unique', 'asymmetric' or 'any'.
  rings: 'distinct',
  // What each process is told, such as 'k' or 'n'. Name the same in place of `never` on the last line.
  knows: [],
  termination: 'explicit',

  start(self, io) {
    io.send({ kind: 'claim', label: self.label });
    return { label: self.label, status: 'active' };
  },

  // A step changes the state in place.
  receive(state, message, io) {
    if (message.kind === 'elected') {
      io.learn(message.label);
      if (state.status !== 'leader') io.send(message);
      io.halt();
    } else if (message.label === state.label) {
      // Its claim has been all the way round, so no label is greater.
      state.status = 'leader';
      io.elect();
      io.send({ kind: 'elected', label: state.label });
    } else if (message.label > state.label) {
      state.status = 'passive';
      io.send(message);
    }
  },

  droppedOut: (state) => state.status === 'passive',
} satisfies Algorithm<State, Message, never>;
