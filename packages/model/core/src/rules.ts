// The one list of an algorithm's steps, for code that wraps them all alike.
import type { Algorithm, Io, Port } from './algorithm.js';
import type { Knowledge } from './assumptions.js';
import type { Label } from './label.js';
import type { Self } from './self.js';

/** What makes a process take a step. */
export type Input<Message = unknown> =
  | { readonly kind: 'start'; readonly self: Self<Knowledge> }
  | { readonly kind: 'deliver'; readonly message: Message; readonly port: Port }
  | { readonly kind: 'notice'; readonly label: Label; readonly port: Port }
  | { readonly kind: 'timeout' };

/** Takes any kind of step, and returns the state after it. There is none before a start. */
export type TakeStep<State = unknown, Message = unknown> = (
  state: State | undefined,
  input: Input<Message>,
  io: Io<Message>,
) => State;

/** Calls the rule for an input. Only a start makes a state: any other step changes it in place. */
export function callRule<State, Message>(
  algorithm: Algorithm<State, Message>,
  state: State | undefined,
  input: Input<Message>,
  io: Io<Message>,
): State {
  if (input.kind === 'start') return algorithm.start(input.self, io);
  if (input.kind === 'deliver') algorithm.receive(state as State, input.message, io, input.port);
  else if (input.kind === 'notice') algorithm.neighbourCrashed?.(state as State, input.label, io, input.port);
  else if (algorithm.timeout) algorithm.timeout(state as State, io);
  else throw new Error('a timer fired, but the algorithm has no timeout function');
  return state as State;
}

/** An algorithm like the given one, whose steps are taken by a function. */
export function standIn(algorithm: Algorithm, take: TakeStep): Algorithm {
  return {
    ...algorithm,
    start: (self, io) => take(undefined, { kind: 'start', self }, io),
    receive: (state, message, io, port) => void take(state, { kind: 'deliver', message, port }, io),
    timeout: algorithm.timeout && ((state, io) => void take(state, { kind: 'timeout' }, io)),
    neighbourCrashed:
      algorithm.neighbourCrashed && ((state, label, io, port) => void take(state, { kind: 'notice', label, port }, io)),
  };
}

/** The same algorithm, with each step's `io` changed. What a step returns is passed on, since an adapter may want it. */
export function withIo(algorithm: Algorithm, change: (io: Io<unknown>) => Io<unknown>): Algorithm {
  return {
    ...algorithm,
    start: (self, io) => algorithm.start(self, change(io)),
    receive: (state, message, io, port) => algorithm.receive(state, message, change(io), port),
    timeout: algorithm.timeout && ((state, io) => algorithm.timeout?.(state, change(io))),
    neighbourCrashed:
      algorithm.neighbourCrashed &&
      ((state, label, io, port) => algorithm.neighbourCrashed?.(state, label, change(io), port)),
  };
}
