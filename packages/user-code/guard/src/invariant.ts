import { InputError, isTwoWay, type Algorithm, type Invariant, type Port, type ProcessView } from '@ringleader/core';
import { strictCopier, strictTold, strictViewer } from './strict.js';
import { TRUTH, watched, type Watch } from './watch.js';

type View = ProcessView<unknown, unknown>;

const strictConfiguration = strictViewer('a configuration');
const strictProcess = strictCopier('a process');

/** Whether the invariant that is being asked has read each port. */
const wasRead = [false, false];

function notingPorts(inboxes: View['inboxes']): View['inboxes'] {
  const at = (port: Port): PropertyDescriptor => ({
    get: () => ((wasRead[port] = true), inboxes[port]),
    enumerable: true,
  });
  return Object.defineProperties([], { 0: at(0), 1: at(1) }) as unknown as View['inboxes'];
}

/** The explorer shows the same frozen view in many configurations. */
const shown = new WeakMap<View, View>();

function show(view: View): View {
  const known = shown.get(view);
  if (known) return known;
  let noting: View['inboxes'] | undefined;
  const fields = Object.keys(view).filter((key) => key !== 'inboxes') as (keyof View)[];
  const strict = Object.defineProperty(
    strictProcess(Object.fromEntries(fields.map((key) => [key, view[key]]))),
    'inboxes',
    // Not before it is asked for: the explorer saves work for as long as no invariant looks into an inbox.
    { get: () => (noting ??= notingPorts(view.inboxes)), enumerable: true },
  ) as unknown as View;
  if (Object.isFrozen(view)) shown.set(view, Object.freeze(strict));
  return strict;
}

/** Refuses an invariant that would hold only because it looks in the wrong place. */
export function guardInvariant(
  invariant: Invariant<unknown, unknown>,
  algorithm: Algorithm,
  watch: Watch,
): Invariant<unknown, unknown> {
  const what = `the invariant "${invariant.name}" of ${algorithm.name}`;
  const ask = watched(what, invariant.holds.bind(invariant), watch, TRUTH);
  // One that names port 1 may not get as far as that in every configuration.
  const mayMissMessages = !isTwoWay(algorithm) && !String(Reflect.get(invariant, 'holds')).includes('inboxes[1]');
  return {
    name: invariant.name,
    holds({ labels, processes }, told) {
      wasRead[0] = wasRead[1] = false;
      const holds = ask(strictConfiguration({ labels: [...labels], processes: processes.map(show) }), strictTold(told));
      if (mayMissMessages && wasRead[0] && !wasRead[1])
        throw new InputError(`${what} reads only inboxes[0], which is always empty on a one-way ring: read inboxes[1]`);
      return holds;
    },
  };
}
