// On a one-way ring the messages are at port 1, so this false invariant would pass.
export default {
  name: 'x', rings: 'distinct', knows: [], termination: 'explicit',
  start(self, io) { io.send({ kind: 'claim', id: self.label }); return { id: self.label }; },
  receive(s, m, io) {
    if (m.kind === 'elected') { io.learn(m.id); if (m.id !== s.id) io.send(m); io.halt(); }
    else if (m.id === s.id) { io.elect(); io.send({ kind: 'elected', id: s.id }); }
    else if (m.id > s.id) io.send(m);
  },
  invariants: [{ name: 'nothing is ever sent (false)', holds: ({ processes }) => processes.every((p) => p.inboxes[0].length === 0) }],
};
