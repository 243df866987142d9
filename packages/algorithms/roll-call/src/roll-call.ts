import type { Algorithm } from '@ringleader/core';
import { neighbourCrashed, receive, start, type Message, type State } from './rules.js';

export const rollCall: Algorithm<State, Message, 'initiator'> = {
  name: 'roll-call',
  about: {
    title: 'Roll call',
    summary:
      'a call collects every label on one lap and announces the greatest on the next, and again after each crash',
    provenance: "the textbooks' ring algorithm, with this project's changes so that it survives any crashes",
  },
  rings: 'distinct',
  knows: ['initiator'],
  termination: 'implicit',
  start,
  receive,
  neighbourCrashed,
  stateBits: (_process, b) => b,
  messageBits: (message, b) => 1 + (message.seen.length + (message.kind === 'coordinator' ? 1 : 0)) * b,
  costs: {
    time: { formula: '2n', basis: 'derived', atMost: ({ n }) => 2 * n },
    messages: { formula: '2n²', basis: 'derived', atMost: ({ n }) => 2 * n * n },
    memoryBits: { formula: '2b + 2', basis: 'derived', atMost: ({ b }) => 2 * b + 2 },
  },
  // Each step copies a list of n / 2 labels on average, and all n calls may be on their way at once.
  effort: ({ n }) => ({ messages: 2 * n * n, steps: 2 * n * n * (1 + n / 20), labels: n * n }),
  elects: 'greatest',
};
