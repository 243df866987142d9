/** Each says which class it is about. Unless it says otherwise, it is about deterministic algorithms. */
export const THEOREMS = {
  distinct: 'Distinct labels are enough (LeLann). This promise is the same as telling k = 1.',
  noBound:
    'Told nothing, an algorithm can settle on a leader on all of A (the problem of Delporte-Gallet et al.), but none ' +
    'terminates explicitly on all of A, or even of U* (Altisen et al.).',
  multiplicity:
    'Told k, an algorithm terminates explicitly on all of A ∩ K_k, which includes U* ∩ K_k. It needs the promise: ' +
    'for k ≥ 2, none elects on all of K_k (Altisen et al.). For such k, one way, it needs kn − 1 units on distinct ' +
    "labels, and (k+1)n − 1 are always enough (this project's arguments, not peer-reviewed).",
  size: 'Told n, an algorithm can elect on every asymmetric ring, and say "impossible" on the rest (Yamashita and Kameda).',
  bounds:
    'Told m ≤ n ≤ M and promised nothing, an algorithm can elect exactly when the ring is asymmetric and M < 2n. ' +
    'With M ≥ 2n, no process can tell the ring from the same ring twice over (Dobrev and Pelc).',
  boundsAsMultiplicity:
    'No label occurs more than M times, so on a ring that is promised to be asymmetric, M can serve as k.',
  symmetry:
    'On a symmetric ring, processes one period apart are in equal states after every synchronous round, whatever ' +
    'they are told, so none is ever the only leader (Angluin).',
  randomness: 'Told n, a randomised algorithm elects on every ring with probability 1 (Itai and Rodeh).',
} as const;
