import type { Algorithm, Label } from '@ringleader/core';
import { receive, start, type Message, type State } from './rules.js';

/** Each claim goes as far as the next label that is no less. It takes linear time. */
function hopsOfClaims(labels: readonly Label[]): number {
  const n = labels.length;
  const travelling: number[] = [];
  let hops = 0;
  for (let place = 0; place < 2 * n; place++) {
    while (travelling.length > 0 && labels[travelling[travelling.length - 1]] <= labels[place % n]) {
      hops += place - (travelling.pop() as number);
    }
    if (place < n) travelling.push(place);
  }
  return hops;
}

export const changRoberts: Algorithm<State, Message, never> = {
  name: 'chang-roberts',
  about: {
    title: 'Chang–Roberts',
    summary: 'a label goes on until it meets a greater one, so only the greatest comes back',
    provenance: 'Chang and Roberts (1979); written from the textbooks',
  },
  rings: 'distinct',
  knows: [],
  termination: 'explicit',
  start,
  receive,
  droppedOut: ({ mode }) => mode === 'passive',
  // The label and the mode.
  stateBits: (_process, b) => b + 2,
  messageBits: (_message, b) => 1 + b,
  costs: {
    time: { formula: '2n', basis: 'textbook', atMost: ({ n }) => 2 * n },
    messages: { formula: 'n(n+1)/2 + n', basis: 'textbook', atMost: ({ n }) => (n * (n + 1)) / 2 + n },
    memoryBits: { formula: '2b + 4', basis: 'derived', atMost: ({ b }) => 2 * b + 4 },
  },
  effort: ({ n }, { labels }) => ({ messages: hopsOfClaims(labels) + n }),
  elects: 'greatest',
};
