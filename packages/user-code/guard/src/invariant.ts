import { InputError, isTwoWay, type Algorithm, type Invariant, type Port, type ProcessView } from '@ringleader/core';
import { strictClass, strictCopier, strictStepFacts, strictTold } from './strict.js';
import { TRUTH, watched, type Watch } from './watch.js';

type View = ProcessView<unknown, unknown>;

/** The ports that the invariant which is being asked has read, if they are being noted. */
let portsRead: boolean[] | undefined;

function notingPorts(inboxes: View['inboxes']): View['inboxes'] {
  function read(port: Port): readonly unknown[] {
    if (portsRead) portsRead[port] = true;
    return inboxes[port];
  }
  const at = (port: Port): PropertyDescriptor => ({ get: () => read(port), enumerable: true });
  return Object.defineProperties([], { 0: at(0), 1: at(1) }) as unknown as View['inboxes'];
}

const strictConfiguration = strictCopier('a configuration');

class StrictProcess extends strictClass('a process') {
  readonly #view: View;
  #noting: View['inboxes'] | undefined;

  // Not read before it is asked for: the explorer saves work for as long as no invariant looks into an inbox.
  static readonly #inboxes = {
    enumerable: true,
    get(this: StrictProcess) {
      return portsRead ? (this.#noting ??= notingPorts(this.#view.inboxes)) : this.#view.inboxes;
    },
  };

  constructor(view: View) {
    super();
    this.#view = view;
    for (const key of Object.keys(view) as (keyof View)[]) {
      Object.defineProperty(
        this,
        key,
        key === 'inboxes' ? StrictProcess.#inboxes : { value: view[key], enumerable: true },
      );
    }
  }
}

/** The explorer shows the same frozen view in many configurations. */
const shown = new WeakMap<View, View>();

function show(view: View): View {
  const known = shown.get(view);
  if (known) return known;
  const strict = Object.freeze(new StrictProcess(view)) as unknown as View;
  if (Object.isFrozen(view)) shown.set(view, strict);
  return strict;
}

const strictStepped = strictCopier('a process', (key) =>
  key === 'inboxes' ? 'only an invariant with holds sees the messages on their way' : undefined,
);

function guardOfEach(invariant: Invariant<unknown, unknown>, what: string, watch: Watch): (typeof invariant)['ofEach'] {
  const ask = invariant.ofEach && watched(what, invariant.ofEach.bind(invariant), watch, TRUTH);
  return ask && ((process, facts, told) => ask(strictStepped(process), strictStepFacts(facts), strictTold(told)));
}

/** Refuses an invariant that would hold only because it looks in the wrong place. */
export function guardInvariant(
  invariant: Invariant<unknown, unknown>,
  algorithm: Algorithm,
  watch: Watch,
): Invariant<unknown, unknown> {
  const what = `the invariant "${invariant.name}" of ${algorithm.name}`;
  if (!invariant.holds) return { name: invariant.name, ofEach: guardOfEach(invariant, what, watch) };
  const ask = watched(what, invariant.holds.bind(invariant), watch, TRUTH);
  // One that names port 1 may not get as far as that in every configuration.
  const mayMissMessages = !isTwoWay(algorithm) && !String(Reflect.get(invariant, 'holds')).includes('inboxes[1]');
  return {
    name: invariant.name,
    lemma: invariant.lemma,
    holds({ labels, processes }, told) {
      const read: typeof portsRead = mayMissMessages ? [false, false] : undefined;
      portsRead = read;
      const holds = ask(strictConfiguration({ labels: [...labels], processes: processes.map(show) }), strictTold(told));
      if (read?.[0] && !read[1])
        throw new InputError(`${what} reads only inboxes[0], which is always empty on a one-way ring: read inboxes[1]`);
      return holds;
    },
  };
}
