import type { Label } from './label.js';
import type { Params, Told } from './self.js';
import type { Status } from './status.js';

export type Metric = 'time' | 'messages' | 'memoryBits';

/** What a cost may depend on. Where k or the bounds were not told, they are the ring's multiplicity and n. */
export interface Size {
  readonly n: number;
  readonly k: number;
  /** The bits of one label. */
  readonly b: number;
  readonly min: number;
  readonly max: number;
  /** The ring's extreme labels, for an algorithm that is `numeric`. */
  readonly least?: number;
  readonly greatest?: number;
  readonly params: Params;
}

/** What the processes of a ring were told. Where k or the bounds were not, they are the ring's multiplicity and n. */
export interface Setting extends Told {
  /** In increasing order. All processes, unless the algorithm knows `initiator`. */
  readonly initiators: readonly number[];
  readonly params: Params;
}

export interface CostBound {
  /** A run that costs more violates `bound`. */
  readonly atMost: (size: Size) => number;
  readonly formula?: string;
  /** `paper`: Table 1. `textbook`: proved elsewhere. `derived`: follows from our rules. `measured`: only ever seen. */
  readonly basis?: 'paper' | 'textbook' | 'derived' | 'measured';
}

/** What a simulation on one ring takes, to within a factor of about two. It is not an upper bound. */
export interface Effort {
  readonly messages?: number;
  /** In units of the work of delivering one short message. The same as `messages` unless given. */
  readonly steps?: number;
  /** Labels held at once by the whole ring. */
  readonly labels?: number;
}

/** A ring as `effort` sees it. */
export interface RingShape {
  readonly labels: readonly Label[];
  readonly distinctLabels: number;
  readonly multiplicity: number;
}

export interface ProcessView<State, Message> extends Readonly<Status> {
  readonly label: Label;
  /** It has stopped for good, and the ring has closed round it. The rest is as it was then. */
  readonly crashed: boolean;
  /** Undefined until the process starts. */
  readonly state: State | undefined;
  /** The messages on their way to it, oldest first, by the port at which they come in. One-way rings use port 1. */
  readonly inboxes: readonly [readonly Message[], readonly Message[]];
}

export interface Configuration<State, Message> {
  readonly labels: readonly Label[];
  readonly processes: readonly ProcessView<State, Message>[];
}

/** A process that has just taken a step, as `ofEach` sees it. */
export interface SteppedProcess<State> extends Omit<ProcessView<State, unknown>, 'inboxes'> {
  readonly state: State;
}

export interface StepFacts {
  /** The longest chain of messages that leads to the step or, for a synchronous algorithm, its round. A start has 0. */
  readonly time: number;
  /** How many processes have this one's label. */
  readonly multiplicity: number;
}

/** It has `holds` or `ofEach`. */
export interface Invariant<State, Message> {
  readonly name: string;
  /** It is about the rules as they stand, and is checked only on request. So a variant is not held to it unasked. */
  readonly lemma?: boolean;
  /** True of every reachable configuration. */
  holds?(configuration: Configuration<State, Message>, setting: Setting): boolean;
  /** True of each process after each of its steps. That needs no search where one run settles every schedule, so it is always checked. */
  ofEach?(process: SteppedProcess<State>, facts: StepFacts, setting: Setting): boolean;
}

/** The labels that an algorithm can promise its leader. */
export const ELECTS = ['greatest', 'least', 'least-unique'] as const;
/** The properties of an election that some authors and courses do not ask for. */
export const WAIVABLE = ['disagreement', 'resigned', 'early-halt', 'not-halted'] as const;

export type Elects = (typeof ELECTS)[number];
export type Waivable = (typeof WAIVABLE)[number];

/** How the election that is asked for differs from the usual one. It is plain data, so an exercise can set it. */
export interface Goal {
  /** The label that the leader must have. */
  readonly elects?: Elects;
  /** These are not judged. */
  readonly waives?: readonly Waivable[];
}

/** The goal alone, with each waived property once and in order. */
export function goalOf({ elects, waives = [] }: Goal): Goal {
  return {
    ...(elects && { elects }),
    ...(waives.length > 0 && { waives: WAIVABLE.filter((property) => waives.includes(property)) }),
  };
}

/** What an algorithm may promise beyond electing a leader. Labels are listed in the direction of messages. */
export interface Claims<State, Message> extends Goal {
  readonly costs?: Readonly<Partial<Record<Metric, CostBound>>>;
  /** Bounds on the expectation under the worst schedule. Only a synchronous algorithm has an expected time. */
  readonly expectedCosts?: Readonly<Partial<Record<'time' | 'messages', CostBound>>>;
  readonly invariants?: readonly Invariant<State, Message>[];
  /** The index of the process that must end up as leader. */
  expectedLeader?(labels: readonly Label[], setting: Setting): number;
  /** Narrows the class of rings. */
  accepts?(labels: readonly Label[], setting: Setting): boolean;
  /** Lets a hopeless run be refused, and a long one show its time to go. `costs` cannot, being upper bounds. */
  effort?(size: Size, ring: RingShape): Effort;
}
