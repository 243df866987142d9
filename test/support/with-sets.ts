/**
 * The same algorithm in a style that needs the adapter. Each message travels in a Map that the sender then empties, and
 * each step returns a new state, with a Set, Infinity and one object in two places.
 */
export function withSets(algorithm) {
  const boxing = (io) => ({
    ...io,
    send(message, port) {
      const box = new Map([['it', message]]);
      io.send(box, port);
      box.clear();
    },
  });
  function step(state, act) {
    act(state.own);
    return { ...state, own: state.alias };
  }
  return {
    ...algorithm,
    start(self, io) {
      const own = algorithm.start(self, boxing(io));
      return { own, alias: own, seen: new Set(), best: Infinity };
    },
    receive(state, box, io, port) {
      if (state.seen.size < 4) state.seen.add(state.seen.size);
      return step(state, (own) => algorithm.receive(own, box.get('it'), boxing(io), port));
    },
    timeout: algorithm.timeout && ((state, io) => step(state, (own) => algorithm.timeout(own, boxing(io)))),
    neighbourCrashed:
      algorithm.neighbourCrashed &&
      ((state, label, io, port) => step(state, (own) => algorithm.neighbourCrashed(own, label, boxing(io), port))),
    stateBits: algorithm.stateBits && (({ own }, b) => algorithm.stateBits(own, b)),
    messageBits: algorithm.messageBits && ((box, b) => algorithm.messageBits(box.get('it'), b)),
    droppedOut: algorithm.droppedOut && (({ own }) => algorithm.droppedOut(own)),
    invariants: undefined,
  };
}
