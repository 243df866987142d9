import { choiceBits, countBits, type Algorithm } from '@ringleader/core';
import { receive, start, type Message, type State } from './rules.js';

export const hirschbergSinclair: Algorithm<State, Message, never> = {
  name: 'hirschberg-sinclair',
  about: {
    title: 'Hirschberg–Sinclair',
    summary: 'probes both ways at doubling distances, until the greatest label goes all the way round',
    provenance: 'Hirschberg and Sinclair (1980); written from the textbooks',
  },
  rings: 'distinct',
  knows: [],
  termination: 'explicit',
  links: 'two-way',
  start,
  receive,
  // The label, the mode and the phase.
  stateBits: (process, b) => b + 2 + countBits(process.phase),
  messageBits: (message, b) => 2 + b + (message.kind === 'probe' ? countBits(message.hops) : 0),
  costs: {
    messages: { formula: '8n(1 + ⌈log n⌉) + n', basis: 'textbook', atMost: ({ n }) => 8 * n * (1 + choiceBits(n)) + n },
    memoryBits: {
      formula: '2b + ⌈log(⌈log n⌉ + 1)⌉ + 4',
      basis: 'derived',
      atMost: ({ n, b }) => 2 * b + countBits(choiceBits(n)) + 4,
    },
  },
  elects: 'greatest',
};
