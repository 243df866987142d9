// An algorithm may promise more than a leader, and `check` holds it to every promise.
//   ringleader check examples/algorithms/with-claims.js --up-to 5
// Here each process is told n and keeps the least label that it sees in one lap.

/** @typedef {import('@ringleader/core').Label} Label */
/** @param {readonly Label[]} labels */
const least = (labels) => labels.reduce((a, b) => (b < a ? b : a));

/** @type {import('@ringleader/core').Algorithm<{ label: Label, best: Label, left: number }, Label, 'n'>} */
export default {
  name: 'least-label',
  rings: 'unique',
  knows: ['n'],
  termination: 'implicit',
  start({ label, n }, io) {
    io.send(label);
    return { label, best: label, left: n };
  },
  receive(state, label, io) {
    if (label < state.best) state.best = label;
    if (--state.left > 0) io.send(label);
    else if (state.best === state.label) io.elect();
    else io.learn(state.best);
  },

  // It narrows U* to the rings whose least label is the unique one.
  accepts: (labels) => labels.filter((label) => label === least(labels)).length === 1,
  elects: 'least',
  costs: {
    time: { formula: 'n', atMost: ({ n }) => n },
    messages: { formula: 'n²', atMost: ({ n }) => n * n },
  },
  // An invariant is about every configuration, so the checker explores the interleavings.
  invariants: [
    {
      name: 'nobody holds a best label above its own',
      holds: ({ processes }) => processes.every(({ state }) => !state || state.best <= state.label),
    },
  ],
};
