// Right. Any crash leads to a call, and a message ends at the first process that it meets twice.
import type { Io, Label, Port, Self } from '@ringleader/core';

interface Message {
  /** Null while it is still collecting labels. */
  winner: Label | null;
  seen: Label[];
}

export default {
  name: 'roll-call',
  start({ label, initiator }: Self<'initiator'>, io: Io<Message>): { me: Label } {
    if (initiator) io.send({ winner: null, seen: [label] });
    return { me: label };
  },
  neighbourCrashed({ me }: { me: Label }, _dead: Label, io: Io<Message>, port: Port): void {
    if (port === 1) io.send({ winner: null, seen: [me] });
  },
  receive({ me }: { me: Label }, { winner, seen }: Message, io: Io<Message>): void {
    const place = seen.indexOf(me);
    if (place < 0) io.send({ winner, seen: [...seen, me] });
    else if (winner === null) {
      winner = seen.slice(place).reduce((a, b) => (b > a ? b : a));
      io.send({ winner, seen: [me] });
    } else return;
    if (winner === me) io.elect();
    else if (winner !== null) {
      io.resign();
      io.learn(winner);
    }
  },
};
