// The basic election of Higham and Przytycka (1996), for one-way rings of distinct labels. It is our reconstruction.
//
// A message has a label and a round. A process compares it with the last one that it sent, if they are of one round.
// In an odd round it promotes a smaller label to the next round and destroys a greater, and in an even round the reverse.
export default {
  name: 'higham-przytycka',
  rings: 'distinct',
  knows: [],
  termination: 'explicit',
  start({ label }, io) {
    io.send({ label, round: 0 });
    return { label, last: label, round: 0, leads: false };
  },
  receive(me, message, io) {
    if ('leader' in message) {
      io.learn(message.leader);
      if (!me.leads) io.send(message);
      io.halt();
      return;
    }
    let { round } = message;
    if (round === me.round) {
      if (message.label === me.last) {
        me.leads = true;
        io.elect();
        io.send({ leader: me.label });
        return;
      }
      if (message.label > me.last === (round % 2 === 1)) return;
      round += 1;
    }
    me.last = message.label;
    me.round = round;
    io.send({ label: message.label, round });
  },
};
