import { countBits, type Algorithm } from '@ringleader/core';
import { lyndonLeader } from '@ringleader/ring';
import { isBeaten, receive, start, type Message, type State } from './rules.js';

/** If the leader is elected at time `elected`, a process d places after it has sent elected + d labels. */
const messagesOf = (n: number, elected: number): number => n * elected + (n * (n - 1)) / 2 + n - 1;

export const fk: Algorithm<State, Message, 'k'> = {
  name: 'fk',
  about: {
    title: 'F_k',
    summary: 'elects the Lyndon leader as soon as only one ring fits: within one lap of the least possible time',
    provenance: "this project's design; not peer-reviewed",
  },
  rings: 'asymmetric',
  knows: ['k'],
  termination: 'explicit',
  start,
  receive,
  droppedOut: isBeaten,
  stateBits: (process, b) => process.word.length * b,
  messageBits: (message, b) => 1 + b + (message.kind === 'finish' ? countBits(message.left) : 0),
  costs: {
    time: { formula: '(k+1)n − 1', basis: 'derived', atMost: ({ n, k }) => (k + 1) * n - 1 },
    messages: { formula: 'kn² + n(n−1)/2 + n − 1', basis: 'derived', atMost: ({ n, k }) => messagesOf(n, k * n) },
    memoryBits: { formula: '(k+1)nb + b + 2', basis: 'derived', atMost: ({ n, k, b }) => (k + 1) * n * b + b + 2 },
  },
  // No process decides before the commonest label has come by k times, and the leader reads its word on each lap.
  effort({ n, k }, { multiplicity }) {
    const laps = k / multiplicity;
    const messages = messagesOf(n, laps * n);
    return { messages, steps: messages + (laps * laps * n) / 2 };
  },
  expectedLeader: lyndonLeader,
};
