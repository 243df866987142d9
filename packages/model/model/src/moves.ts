import type { Fault, Port } from '@ringleader/core';
import type { Instance } from './instance.js';
import { hasStarted, hasStopped, type Envelope, type Process, type StepKind } from './process.js';

/** A step of a process. The adversary chooses all of it but its coins. */
export type StepMove = StepKind & {
  readonly process: number;
  /** What `io.random` gives in this step. Where it is left out, the coins come from the seed. */
  readonly coins?: readonly number[];
};

/** It strikes the link that ends at `port` of `process`. */
export interface FaultMove {
  readonly kind: 'fault';
  readonly process: number;
  readonly port: Port;
  readonly fault: Fault;
}

export interface CrashMove {
  readonly kind: 'crash';
  readonly process: number;
  /** By port, how many of the oldest messages on their way to it are lost. The rest move on. */
  readonly lost: readonly [number, number];
}

/** A move of the adversary's own. */
export type Disturbance = FaultMove | CrashMove;

/** One transition of the ring. */
export type Move = StepMove | Disturbance;

export const isStep = (move: Move): move is StepMove => move.kind !== 'fault' && move.kind !== 'crash';

/** The messages on their way to one port, oldest first. */
export interface Inbox extends Iterable<Envelope> {
  at(oldest: 0): Envelope | undefined;
}

/** A process with the messages on their way to it. Its steps depend on the oldest at each port, and on nothing else. */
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

/** The step that a node takes when that port has its turn, if it has one. A process starts before it receives. */
export function stepAt(node: Node, process: number, port: Port): StepMove | undefined {
  if (!hasStarted(node.process)) return { kind: 'start', process };
  return node.inboxes[port].at(0) && { kind: 'deliver', process, port };
}

/** The steps that a node has something for, whether or not their round has come. */
export function readySteps(node: Node, process: number): StepMove[] {
  const ports = hasStarted(node.process) ? PORTS : PORTS.slice(1);
  const ready = ports.flatMap((port) => stepAt(node, process, port) ?? []);
  return node.process.timer === undefined ? ready : [...ready, { kind: 'timeout', process }];
}

/** The steps of one node. For a synchronous algorithm, only its earliest. */
export function stepsAt({ assumptions }: Instance, node: Node, process: number): StepMove[] {
  const steps = readySteps(node, process);
  // The sort is stable, so port 0 stays before port 1.
  return assumptions.synchronous ? steps.sort((a, b) => momentOf(node, a) - momentOf(node, b)).slice(0, 1) : steps;
}

/** The faults that the channel allows on one link. */
export function faultsAt(instance: Instance, node: Node, process: number, port: Port): FaultMove[] {
  const { setup, assumptions } = instance;
  const oldest = node.inboxes[port].at(0);
  if (!oldest || !setup.channel?.faults || instance.faults === 0 || hasStopped(node.process)) return [];
  // The messages of a later round have not arrived yet.
  const waiting = [...node.inboxes[port]].filter(({ time }) => !assumptions.synchronous || time === oldest.time);
  // A channel neither sees nor strikes a notice, and nothing overtakes one.
  const places = waiting.flatMap(({ notice }, place) => (notice ? [] : place));
  return (places.length > 0 ? setup.channel.faults(places.map((place) => waiting[place].message)) : [])
    .filter(({ kind, at }) => kind !== 'overtake' || places[at] === at)
    .map(({ kind, at }) => ({ kind: 'fault', process, port, fault: { kind, at: places[at] } }));
}

export const messagesIn = (inbox: Inbox): Envelope[] => [...inbox].filter(({ notice }) => !notice);

/** Every way in which a process can crash, beginning with the one that loses nothing. */
function crashesAt(instance: Instance, node: Node, process: number): CrashMove[] {
  if (instance.crashes === 0 || node.process.dead) return [];
  const [at0, at1] = node.inboxes.map((inbox) =>
    Array.from({ length: messagesIn(inbox).length + 1 }, (_, lost) => lost),
  );
  return at0.flatMap((lost0) => at1.map((lost1): CrashMove => ({ kind: 'crash', process, lost: [lost0, lost1] })));
}

/** Every notice is delivered in the end, so a cycle in which one waits like this is no endless execution. */
export function awaitsNotice({ process, inboxes }: Node): boolean {
  return !hasStopped(process) && inboxes.some((inbox) => [...inbox].some(({ notice }) => notice));
}

/** What the adversary could do at one node. `damageAfter` says whether it may, in the configuration as a whole. */
export function disturbancesAt(instance: Instance, node: Node, process: number): Disturbance[] {
  const ports = instance.assumptions.synchronous
    ? stepsAt(instance, node, process).flatMap((step) => ('port' in step ? step.port : []))
    : PORTS;
  return [...ports.flatMap((port) => faultsAt(instance, node, process, port)), ...crashesAt(instance, node, process)];
}

/** The moves of one node: its steps and then, if they are asked for, the disturbances. */
export function movesAt(instance: Instance, node: Node, process: number, disturbed: boolean): Move[] {
  return [...stepsAt(instance, node, process), ...(disturbed ? disturbancesAt(instance, node, process) : [])];
}
