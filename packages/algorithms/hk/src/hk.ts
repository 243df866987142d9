import type { Algorithm } from '@ringleader/core';
import { lyndonLeader } from '@ringleader/ring';
import { neighbourCrashed, receive, start, type Message, type State } from './rules.js';

export const hk: Algorithm<State, Message, 'k'> = {
  name: 'hk',
  about: {
    title: 'H_k',
    summary:
      "each process keeps its predecessor's view of the ring, so the Lyndon leader is elected anew after crashes",
    provenance: "this project's own design, not peer-reviewed",
  },
  rings: 'asymmetric',
  knows: ['k'],
  termination: 'implicit',
  start,
  receive,
  neighbourCrashed,
  stateBits: ({ view }, b) => view.length * b,
  messageBits: ({ view }, b) => view.length * b,
  costs: {
    time: { formula: '2kn + 1', basis: 'measured', atMost: ({ n, k }) => 2 * k * n + 1 },
    messages: { formula: 'n(2kn + 1)', basis: 'measured', atMost: ({ n, k }) => n * (2 * k * n + 1) },
    memoryBits: { formula: '(2kn + 2)b + 2', basis: 'measured', atMost: ({ n, k, b }) => (2 * k * n + 2) * b + 2 },
  },
  // A view grows by a label at a time until the commonest has come 2k + 1 times, and each step reads all of it.
  effort({ n, k }, { multiplicity }) {
    const view = (2 * k * n) / multiplicity + 1;
    return { messages: n * view, steps: n * view * view, labels: 2 * n * view };
  },
  expectedLeader: lyndonLeader,
};
