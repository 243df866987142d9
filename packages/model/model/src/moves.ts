import type { Fault, Port } from '@ringleader/core';
import type { Instance } from './instance.js';
import { hasStarted, hasStopped, type Envelope, type Process, type StepKind } from './process.js';

/**
 * One transition of the ring: a step of a process, or a fault on one of its links. A link is named by where it ends:
 * `process`, at `port`. The adversary chooses all of a move but its coins.
 */
export type Move =
  | (StepKind & {
      readonly process: number;
      /** What `io.random` gives in this step. Where it is left out, the coins come from the seed. */
      readonly coins?: readonly number[];
    })
  | { readonly kind: 'fault'; readonly process: number; readonly port: Port; readonly fault: Fault };

/** The messages on their way to one port, oldest first. */
export interface Inbox extends Iterable<Envelope> {
  at(oldest: 0): Envelope | undefined;
}

/** A process with the messages on their way to it. That alone decides which moves it has. */
export interface Node {
  readonly process: Process;
  readonly inboxes: readonly [Inbox, Inbox];
}

export const PORTS: readonly Port[] = [0, 1];

/**
 * When a move comes in the rounds of a synchronous algorithm, which allow only the earliest moves of the whole ring.
 * Its whole part is the round. In a round, a process reads port 0, then port 1, and then its timer fires. The order
 * of sending would follow the numbering of the processes, and so tell homonyms apart.
 */
export function momentOf({ process, inboxes }: Node, move: Move): number {
  if (move.kind === 'timeout') return (process.timer ?? Infinity) + 0.5;
  return 'port' in move ? (inboxes[move.port].at(0)?.time ?? Infinity) : 0;
}

/** The port that a process of a synchronous algorithm reads next. */
export function portInTurn({ inboxes }: Node): Port {
  return (inboxes[0].at(0)?.time ?? Infinity) <= (inboxes[1].at(0)?.time ?? Infinity) ? 0 : 1;
}

/** The steps that a node has something for, whether or not their round has come. A process starts before it receives. */
export function readySteps({ process: local, inboxes }: Node, process: number): Move[] {
  if (!hasStarted(local)) return [{ kind: 'start', process }];
  const ready = PORTS.filter((port) => inboxes[port].at(0)).map((port): Move => ({ kind: 'deliver', process, port }));
  return local.timer === undefined ? ready : [...ready, { kind: 'timeout', process }];
}

/** The faults that the channel allows on one link, whatever is left of their budget. */
export function faultsAt({ setup, assumptions }: Instance, node: Node, port: Port): readonly Fault[] {
  const oldest = node.inboxes[port].at(0);
  if (!oldest || !setup.channel?.faults || hasStopped(node.process)) return [];
  // The messages of a later round have not arrived yet.
  const waiting = [...node.inboxes[port]].filter(({ time }) => !assumptions.synchronous || time === oldest.time);
  return setup.channel.faults(waiting.map(({ message }) => message));
}

/** The moves of one node: its steps, then the faults on its links. For a synchronous algorithm, only its earliest. */
export function movesAt(instance: Instance, node: Node, process: number, mayFault: boolean): Move[] {
  let steps = readySteps(node, process);
  let ports = PORTS;
  if (instance.assumptions.synchronous) {
    // The sort is stable, so port 0 stays before port 1.
    steps = steps.sort((a, b) => momentOf(node, a) - momentOf(node, b)).slice(0, 1);
    ports = steps.flatMap((step) => ('port' in step ? step.port : []));
  }
  const faultsOn = (port: Port): Move[] =>
    faultsAt(instance, node, port).map(({ kind, at }) => ({ kind: 'fault', process, port, fault: { kind, at } }));
  return mayFault ? [...steps, ...ports.flatMap(faultsOn)] : steps;
}
