import { countBits, type Algorithm } from '@ringleader/core';
import { receive, start, type Message, type State } from './rules.js';

export const franklin: Algorithm<State, Message, never> = {
  name: 'franklin',
  about: {
    title: 'Franklin',
    summary: 'in each phase, only a label greater than the nearest competitor on either side survives',
    provenance: 'Franklin (1982); written from the textbooks',
  },
  rings: 'distinct',
  knows: [],
  termination: 'explicit',
  links: 'two-way',
  start,
  receive,
  droppedOut: (process) => process.mode === 'passive',
  // The label, the labels that wait, and the mode.
  stateBits: ({ heard }, b) => (1 + heard[0].length + heard[1].length) * b + 2,
  messageBits: (_message, b) => 1 + b,
  costs: {
    messages: { formula: '2n⌊log n⌋ + 3n', basis: 'textbook', atMost: ({ n }) => 2 * n * countBits(n) + n },
    memoryBits: { formula: '4b + 4', basis: 'derived', atMost: ({ b }) => 4 * b + 4 },
  },
  elects: 'greatest',
};
