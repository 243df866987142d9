import { countBits, type Algorithm, type Label } from '@ringleader/core';
import { receive, start, type State, type Token } from './rules.js';

function smallestUnique(labels: readonly Label[]): number {
  const copies = new Map<Label, number>();
  for (const label of labels) copies.set(label, (copies.get(label) ?? 0) + 1);
  let best = -1;
  labels.forEach((label, process) => {
    if ((best < 0 || label < labels[best]) && copies.get(label) === 1) best = process;
  });
  return best;
}

export const uk: Algorithm<State, Token, 'k'> = {
  name: 'uk',
  about: {
    title: 'U_k',
    summary: 'elects the smallest unique label, in optimal time and little memory',
    provenance: 'Altisen, Datta, Devismes, Durand and Larmore; follows the description in the paper',
  },
  rings: 'unique',
  knows: ['k'],
  termination: 'explicit',
  start,
  receive,
  droppedOut: (process) => process.status === 'passive',
  // The label, the status and the count.
  stateBits: (process, b) => b + 2 + countBits(process.count),
  messageBits: (token, b) => b + countBits(token.count),
  costs: {
    time: { formula: 'n(k+2)', basis: 'paper', atMost: ({ n, k }) => n * (k + 2) },
    messages: { formula: '2n² + kn', basis: 'measured', atMost: ({ n, k }) => 2 * n * n + k * n },
    memoryBits: { formula: '⌈log(k+1)⌉ + 2b + 4', basis: 'paper', atMost: ({ k, b }) => countBits(k) + 2 * b + 4 },
  },
  // The tokens of each label make two laps between them, and the leader's make k more.
  effort: ({ n, k }, { distinctLabels }) => ({ messages: (2 * distinctLabels + k) * n }),
  elects: 'least-unique',
  invariants: [
    {
      name: 'the smallest unique label never becomes passive',
      lemma: true,
      holds: ({ labels, processes }) => processes[smallestUnique(labels)].state?.status !== 'passive',
    },
  ],
};
