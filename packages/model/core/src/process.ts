import type { Algorithm, Port } from './algorithm.js';
import type { Knowledge } from './assumptions.js';
import type { Label } from './label.js';
import { checkParams } from './params.js';
import type { Input } from './rules.js';
import { createSelf, type Given } from './self.js';
import { applyDeclaration, initialStatus, type Status } from './status.js';
import { Stepper, type Coins, type Effects } from './step.js';

/** One process of an asynchronous algorithm. Transport is the caller's, and must be reliable and FIFO. */
export interface Process<State, Message> {
  readonly state: State;
  readonly status: Readonly<Status>;
  /** Takes one step. A process that has halted or thrown ignores the message. One-way rings use port 1. */
  receive(message: Message, port?: Port): void;
  /**
   * Takes the step for a notice that the neighbour at that port has crashed. Give it behind all that the neighbour sent,
   * and ahead of all that comes from the new one. On a one-way ring, port 1 is the predecessor and 0 the successor.
   */
  neighbourCrashed(label: Label, port: Port): void;
}

/**
 * Starts a process. `send` is called after each step for each of its messages, the first of them before this returns.
 * `random` is needed by randomised algorithms only.
 */
export function startProcess<State, Message, Known extends Knowledge>(
  algorithm: Algorithm<State, Message, Known>,
  self: Given<Known>,
  send: (message: Message, port: Port) => void,
  random?: Coins,
): Process<State, Message> {
  if (algorithm.synchronous) throw new TypeError(`${algorithm.name} needs synchronous rounds`);
  checkParams(algorithm, self.params);
  const status = initialStatus();
  const stepper = new Stepper<State, Message>(algorithm, random);
  const unsent: Effects<Message>['sent'][number][] = [];
  let stopped = false;

  function endStep(): void {
    const { sent, declared } = stepper.effects();
    for (const declaration of declared) applyDeclaration(status, declaration, self.label);
    stopped = status.halted;
    for (const each of sent) unsent.push(each);
    // One at a time, so that the order holds even if `send` calls back into `receive`.
    for (let next; (next = unsent.shift());) send(next.message, next.port);
  }

  const state = stepper.take(undefined, { kind: 'start', self: createSelf(algorithm.knows, algorithm.params, self) });
  endStep();
  function take(input: Input<Message>): void {
    if (stopped) return;
    stopped = true;
    stepper.take(state, input);
    endStep();
  }

  return {
    state,
    status,
    receive: (message, port = 1) => take({ kind: 'deliver', message, port }),
    neighbourCrashed: (label, port) => take({ kind: 'notice', label, port }),
  };
}
