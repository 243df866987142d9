import { builtIn } from '@ringleader/catalog';
import { createRandom, deriveSeed } from '@ringleader/ring';

const DISGUISES = {
  negated: [(label) => -label, (hidden) => -hidden],
  doubled: [(label) => 2 * label + 1, (hidden) => (hidden - 1) / 2],
  text: [(label) => `<${label}>`, (hidden) => Number(hidden.slice(1, -1))],
  key: [(label) => ({ [label]: true }), (hidden) => Number(Object.keys(hidden)[0])],
};
export const DISGUISE_NAMES = Object.keys(DISGUISES);

/** The same algorithm, whose messages carry their labels in disguise. */
export function disguised(base, name) {
  const [hide, show] = DISGUISES[name];
  const hiding = (io) => ({ ...io, send: (message) => io.send({ ...message, label: hide(message.label) }) });
  return {
    ...base,
    start: (self, io) => base.start(self, hiding(io)),
    receive: (state, message, io) => base.receive(state, { ...message, label: show(message.label) }, hiding(io)),
  };
}

/** A situation as text, with each label replaced by its rank among those in it. */
function situationOf(...parts) {
  const text = JSON.stringify(parts);
  const labels = [...new Set(text.match(/\d{9,}/g))].sort((a, b) => a - b);
  return text.replace(/\d{9,}/g, (label) => `#${labels.indexOf(label)}`);
}

const SLIPS = [
  (io) => io.elect(),
  (io) => io.halt(),
  (io, message) => io.send(message),
  () => {
    throw new Error('slip');
  },
];

/**
 * A variant of a built-in algorithm that only compares labels. In some situations, which depend on the order of the
 * labels and on the last one seen, it sends a needless message or holds more bits. With an odd seed it also makes rare
 * slips, once a process has taken some steps.
 */
export function orderMutant(name, seed) {
  const base = builtIn.algorithm(name);
  const chooser = (...parts) => createRandom(deriveSeed(seed, situationOf(...parts)));
  return {
    ...{ name, rings: base.rings, knows: base.knows, elects: base.elects, termination: 'explicit' },
    start: (self, io) => ({ inner: base.start(self, io), last: self.label, steps: 0 }),
    receive(state, message, io) {
      if (message.hops !== undefined) return void (message.hops > 0 && io.send({ ...message, hops: message.hops - 1 }));
      const choose = chooser(state, message);
      if (choose(4) === 0) io.send({ label: state.last, hops: choose(4) });
      if (seed % 2 === 1 && state.steps > seed % 5 && choose(25) === 0) SLIPS[choose(SLIPS.length)](io, message);
      base.receive(state.inner, message, io);
      [state.last, state.steps] = [message.label, Math.min(5, state.steps + 1)];
    },
    stateBits: (state, b) => b + (chooser(state)(40) === 0 ? 5 + state.steps / 2 : 0),
  };
}
