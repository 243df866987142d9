// The ring algorithm as textbooks give it. It is right only if processes crash while the ring is silent.
//   ringleader check examples/crashes/textbook.ts --up-to 4 --crashes-when silent
//   ringleader check examples/crashes/textbook.ts --up-to 4
import type { Algorithm, Label } from '@ringleader/core';

export interface State {
  label: Label;
  leader: Label | null;
}

export type Message = { kind: 'election'; seen: Label[] } | { kind: 'coordinator'; leader: Label; sender: Label };

export default {
  name: 'textbook',
  rings: 'distinct',
  knows: ['initiator'],
  termination: 'implicit',
  elects: 'greatest',
  start({ label, initiator }, io) {
    if (initiator) io.send({ kind: 'election', seen: [label] });
    return { label, leader: null };
  },
  neighbourCrashed(state, dead, io, port) {
    if (port === 1 && dead === state.leader) io.send({ kind: 'election', seen: [state.label] });
  },
  receive(state, message, io) {
    const { label } = state;
    if (message.kind === 'election') {
      const { seen } = message;
      if (seen[0] !== label) {
        io.send({ kind: 'election', seen: seen.includes(label) ? seen : [...seen, label] });
        return;
      }
      state.leader = seen.reduce((a, b) => (b > a ? b : a));
      io.send({ kind: 'coordinator', leader: state.leader, sender: label });
    } else {
      if (message.sender === label) return;
      state.leader = message.leader;
      io.send(message);
    }
    if (state.leader === label) io.elect();
    else {
      io.resign();
      io.learn(state.leader);
    }
  },
} satisfies Algorithm<State, Message, 'initiator'>;
