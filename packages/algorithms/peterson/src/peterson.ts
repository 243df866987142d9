import { countBits, type Algorithm } from '@ringleader/core';
import { indexOfGreatest } from '@ringleader/ring';
import { receive, start, type Message, type State } from './rules.js';

export const peterson: Algorithm<State, Message, never> = {
  name: 'peterson',
  about: {
    title: 'Peterson',
    summary: 'halves the competitors in each phase on a one-way ring; whoever ends up holding the greatest label wins',
    provenance: 'Peterson (1982), and Dolev, Klawe and Rodeh (1982); written from the textbooks',
  },
  rings: 'distinct',
  knows: [],
  termination: 'explicit',
  start,
  receive,
  droppedOut: (process) => process.mode === 'passive',
  // Up to three labels, and the mode.
  stateBits: ({ held, behind }, b) => b + (held === null ? 0 : b) + (behind === null ? 0 : b) + 2,
  messageBits: (_message, b) => 2 + b,
  costs: {
    time: { formula: '4n', basis: 'derived', atMost: ({ n }) => 4 * n },
    messages: { formula: '2n⌊log n⌋ + 2n', basis: 'textbook', atMost: ({ n }) => 2 * n * countBits(n) },
    memoryBits: { formula: '4b + 4', basis: 'derived', atMost: ({ b }) => 4 * b + 4 },
  },
  invariants: [
    {
      name: 'a leader holds the greatest label',
      lemma: true,
      holds: ({ labels, processes }) =>
        processes.every(({ leader, state }) => !leader || state?.held === labels[indexOfGreatest(labels)]),
    },
  ],
};
