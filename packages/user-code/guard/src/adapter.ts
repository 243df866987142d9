// Gives ordinary JavaScript the meaning that it has between real processes. Each step gets its own copy of the state and
// of the message, and what it sends is copied at the call. Engines see only the encodings, which are plain data.
import { standIn, type Algorithm, type Input, type Io, type ProcessView } from '@ringleader/core';
import { Classes } from './classes.js';
import { Decoder, encode, overwrite } from './encoding.js';
import { definitionOf, isUnfinished, unfinished, unsupported, type Fault, type Unsupported } from './unsupported.js';
import type { Watch } from './watch.js';

type View = ProcessView<unknown, unknown>;

const STEP_NAMES = { start: 'start', deliver: 'receive', timeout: 'timeout', notice: 'neighbourCrashed' } as const;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Whether what a step returned may be meant as the next state, as from a reducer, and is not like `return seen.add(x)`. */
export function resemblesState(returned: unknown, state: unknown): boolean {
  if (Object.is(returned, state)) return false;
  if (!isObject(state)) return typeof returned === typeof state;
  if (!isObject(returned)) return false;
  return Object.keys(state).some((field) => Object.hasOwn(returned, field)) || hasEveryField(returned, state);
}

/** To ignore such a state would be to check another algorithm than the one that was written. */
function notAState(returned: unknown, state: unknown, step: string): Fault {
  const clues = [definitionOf(step)];
  if (!isObject(returned) || !isObject(state)) {
    const mend = 'have start return an object, as in { best: self.label }';
    return { cause: `returns from ${step} a new state, in place of one that is not an object`, mend, clues };
  }
  const missing = Object.keys(state).find((field) => !(field in returned)) as string;
  const mend = 'a new state has every field of the old one, so write return { ...state, … }, or return nothing';
  return { cause: `returns from ${step} an object like its state, but without the field "${missing}"`, mend, clues };
}

function hasEveryField(returned: unknown, state: unknown): returned is object {
  if (!isObject(returned) || !isObject(state) || returned === state) return false;
  return Object.keys(state).every((field) => field in returned);
}

function holds(state: unknown, part: object): boolean {
  const parts = new Set([state]);
  for (const each of parts) {
    if (each instanceof Set || each instanceof Map) for (const item of each) parts.add(item);
    else if (isObject(each)) for (const item of Object.values(each)) parts.add(item);
  }
  return parts.has(part);
}

/** As `callRule`, but it gives what the step returned. */
function call(algorithm: Algorithm, state: unknown, input: Input, message: unknown, io: Io<unknown>): unknown {
  const step = Reflect.get(algorithm, STEP_NAMES[input.kind]) as (...args: unknown[]) => unknown;
  if (input.kind === 'start') return step.call(algorithm, input.self, io);
  if (input.kind === 'timeout') return step.call(algorithm, state, io);
  return step.call(algorithm, state, input.kind === 'notice' ? input.label : message, io, input.port);
}

export class Adapter {
  private readonly classes: Classes;
  /** Of the step under way. It stands even if the step catches it. */
  private refusal: Unsupported | undefined;

  constructor(
    private readonly algorithm: Algorithm,
    private readonly watch: Watch,
  ) {
    this.classes = new Classes(algorithm.name, watch);
  }

  /** The algorithm's steps, on encoded states and messages. */
  steps(): Algorithm {
    const { name } = this.algorithm;
    return { ...standIn(this.algorithm, (state, input, io) => this.take(state, input, io)), name };
  }

  /** Has the claims and measures of a guarded algorithm see decoded values. */
  decoding(guarded: Algorithm): Algorithm {
    return {
      ...guarded,
      stateBits: guarded.stateBits && ((state, b) => guarded.stateBits?.(this.decode(state), b) as number),
      messageBits: guarded.messageBits && ((message, b) => guarded.messageBits?.(this.decode(message), b) as number),
      droppedOut: guarded.droppedOut && ((state) => guarded.droppedOut?.(this.decode(state)) as boolean),
      invariants: guarded.invariants?.map((invariant) => ({
        ...invariant,
        holds:
          invariant.holds &&
          (({ labels, processes }, told) =>
            invariant.holds?.({ labels, processes: processes.map((view) => this.decodeView(view)) }, told) as boolean),
        ofEach:
          invariant.ofEach &&
          ((process, facts, told) =>
            invariant.ofEach?.({ ...process, state: this.decode(process.state) }, facts, told) as boolean),
      })),
    };
  }

  private take(encoded: unknown, input: Input, io: Io<unknown>): unknown {
    this.refusal = undefined;
    const step = STEP_NAMES[input.kind];
    const before = this.decoder(encoded);
    const message = input.kind === 'deliver' ? this.decode(input.message) : undefined;
    const messages = [message];
    const send: typeof io.send = (sent, port) => {
      messages.push(sent);
      io.send(this.encode(sent, 'sends', 'a message', step), port);
    };
    const returned = call(this.algorithm, before.value, input, message, { ...io, send });
    this.repeatRefusal();
    if (isObject(returned) && isUnfinished(returned)) this.refuse(unfinished(step));
    if (input.kind === 'start') {
      if (returned !== undefined) return this.encode(returned, 'keeps', 'its state', step);
      const mend = 'end it with, for example, return { label: self.label }';
      this.refuse({ cause: 'returns no state from start', mend, clues: [definitionOf(step)] });
    }
    const isOld = (part: object): boolean => part === message || before.hasMade(part) || holds(before.value, part);
    const next = hasEveryField(returned, before.value) && !isOld(returned) ? returned : before.value;
    if (next === before.value && resemblesState(returned, next)) {
      const isByTheWay = isObject(returned) && (isOld(returned) || holds(messages, returned));
      if (!isByTheWay) this.refuse(notAState(returned, next, step));
    }
    if (!isObject(encoded)) return encoded;
    const after = this.encode(next, 'keeps', 'its state', step) as object;
    if (Array.isArray(after) !== Array.isArray(encoded)) {
      const cause = 'has a state that is a list without holes only some of the time';
      this.refuse({ cause, mend: 'keep it in a field, as in { seen: [] }', clues: [definitionOf('start')] });
    }
    overwrite(encoded, after);
    return encoded;
  }

  private encode(value: unknown, verb: string, whole: string, step: string): unknown {
    return encode(value, this.classes, (found, path, { mend, clues }) => {
      const cause = `${verb} ${found} ${path === '' ? `in ${whole}` : `in the field "${path}" of ${whole}`}`;
      return this.refuse({ cause, mend, clues: [...clues, definitionOf(step)] });
    });
  }

  private decoder(encoded: unknown): Decoder {
    return new Decoder(encoded, (name) => {
      const made = this.classes.named(name);
      if (made) return Object.create(made.prototype as object) as object;
      const clues = [new RegExp(`\\bclass ${name.replace(/\W/g, '.')}\\b`)];
      const mend = 'declare the class at the top level of a file';
      return this.refuse({ cause: `is sent a ${name}, whose class it cannot find`, mend, clues });
    });
  }

  private decode(encoded: unknown): unknown {
    return isObject(encoded) ? this.decoder(encoded).value : encoded;
  }

  /** The inboxes are not read before they are asked for, since the explorer notes whether they are. */
  private decodeView(view: View): View {
    let inboxes: unknown;
    const get = (): unknown => (inboxes ??= view.inboxes.map((inbox) => inbox.map((each) => this.decode(each))));
    const decoded = {};
    for (const key of Object.keys(view) as (keyof View)[]) {
      const field = key === 'inboxes' ? { get } : { value: key === 'state' ? this.decode(view.state) : view[key] };
      Object.defineProperty(decoded, key, { ...field, enumerable: true });
    }
    return decoded as View;
  }

  private repeatRefusal(): void {
    if (this.refusal) throw this.refusal;
  }

  private refuse(fault: Fault): never {
    throw (this.refusal = unsupported(this.algorithm.name, fault, this.watch));
  }
}
