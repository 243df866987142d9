// Still wrong. It is the textbook's algorithm, but any crash leads to an election, and not only the leader's.
//   ringleader check examples/crashes/always-calls.ts --up-to 4
import type { Algorithm } from '@ringleader/core';
import textbook, { type Message, type State } from './textbook.js';

export default {
  ...textbook,
  name: 'always-calls',
  neighbourCrashed(state, _dead, io, port) {
    if (port === 1) io.send({ kind: 'election', seen: [state.label] });
  },
} satisfies Algorithm<State, Message, 'initiator'>;
