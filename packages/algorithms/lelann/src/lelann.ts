import type { Algorithm } from '@ringleader/core';
import { receive, start, type Message, type State } from './rules.js';

export const lelann: Algorithm<State, Message, never> = {
  name: 'lelann',
  about: {
    title: 'LeLann',
    summary: 'every label goes all the way round, and the greatest wins',
    provenance: 'LeLann (1977); written from the textbooks',
  },
  rings: 'distinct',
  knows: [],
  termination: 'explicit',
  start,
  receive,
  droppedOut: (process) => process.mode === 'passive',
  // The label and the mode.
  stateBits: (_process, b) => b + 2,
  messageBits: (_message, b) => 1 + b,
  costs: {
    time: { formula: '2n', basis: 'textbook', atMost: ({ n }) => 2 * n },
    messages: { formula: 'n² + n', basis: 'textbook', atMost: ({ n }) => n * n + n },
    memoryBits: { formula: '2b + 4', basis: 'derived', atMost: ({ b }) => 2 * b + 4 },
  },
  effort: ({ n }) => ({ messages: n * n + n }),
  elects: 'greatest',
};
