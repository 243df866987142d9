// Right for one crash, and wrong for two: Chang and Roberts' election, begun again in a new epoch after each crash.
// Two restarts can choose the same epoch.
import type { Io, Label, Port, Self } from '@ringleader/core';

interface State {
  label: Label;
  epoch: number;
}

interface Message {
  kind: 'claim' | 'elected';
  epoch: number;
  label: Label;
}

function enter(state: State, epoch: number, io: Io<Message>): State {
  state.epoch = epoch;
  io.send({ kind: 'claim', epoch, label: state.label });
  return state;
}

export default {
  name: 'epochs',
  start: ({ label }: Self, io: Io<Message>): State => enter({ label, epoch: 0 }, 0, io),
  neighbourCrashed(state: State, _dead: Label, io: Io<Message>, port: Port): void {
    if (port === 1) enter(state, state.epoch + 1, io);
  },
  receive(state: State, message: Message, io: Io<Message>): void {
    const { kind, epoch, label } = message;
    if (epoch > state.epoch) enter(state, epoch, io);
    if (epoch < state.epoch || label < state.label) return;
    if (label > state.label) {
      if (kind === 'elected') io.learn(label);
      io.send(message);
    } else if (kind === 'claim') {
      io.elect();
      io.send({ kind: 'elected', epoch, label });
    }
  },
};
