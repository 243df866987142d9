import type { Algorithm, Label } from '@ringleader/core';

type State = { label: Label; leader: Label | null };
type Message = { kind: 'election'; seen: Label[] } | { kind: 'coordinator'; leader: Label; from: Label };

// The textbooks' ring election: when the coordinator dies, its successor calls another.
// Play it to the end, and crash the leader. Then check it with "Up to n" at 4: it holds
// if processes crash only in silence. What goes wrong if they crash at any moment?
export default {
  name: 'coordinator',
  rings: 'distinct',
  knows: ['initiator'],
  termination: 'implicit',
  elects: 'greatest',
  start({ label, initiator }, io) {
    if (initiator) io.send({ kind: 'election', seen: [label] });
    return { label, leader: null };
  },
  neighbourCrashed(me, dead, io, port) {
    if (port === 1 && dead === me.leader) io.send({ kind: 'election', seen: [me.label] });
  },
  receive(me, message, io) {
    if (message.kind === 'coordinator') {
      me.leader = message.leader;
      if (me.leader === me.label) io.elect();
      else io.learn(me.leader);
      if (message.from !== me.label) io.send(message);
    } else if (message.seen[0] === me.label) {
      const leader = message.seen.reduce((a, b) => (b > a ? b : a));
      io.send({ kind: 'coordinator', leader, from: me.label });
    } else {
      io.send({ kind: 'election', seen: [...new Set([...message.seen, me.label])] });
    }
  },
} satisfies Algorithm<State, Message, 'initiator'>;
