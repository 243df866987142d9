import type { Algorithm, Configuration, StepFacts, SteppedProcess } from '@ringleader/core';
import type { Evidence, Property, Violation } from '@ringleader/judge';
import type { Instance } from '../instance.js';

/** The kinds of evidence that an engine can show to a claim, each with what one piece of it is. */
export interface Shown {
  /** What the processes have declared in an execution. */
  readonly ends: Evidence;
  /** A reachable configuration, whole. */
  readonly configurations: Configuration<unknown, unknown>;
  /** A process after a step of its own, with its place in the ring if that is known. */
  readonly steps: { readonly process: SteppedProcess<unknown>; readonly facts: StepFacts; readonly place?: number };
  /** This and the next two are the costs of an execution in which no fault strikes. */
  readonly time: number;
  readonly messages: number;
  readonly memoryBits: number;
  /** This and the next are exact expectations, under the worst schedule in which no fault strikes. */
  readonly expectedTime: number;
  readonly expectedMessages: number;
}

export type EvidenceKind = keyof Shown;

/** Something that is to be true of every execution. It holds once it has passed all the evidence of the kind it needs. */
export interface Claim<Kind extends EvidenceKind = EvidenceKind> {
  /** As a sentence calls it. */
  readonly title: string;
  readonly needs: Kind;
  /** It is the algorithm's own code and is given all the labels, so it may tell apart two rings that run alike. */
  readonly readsWholeOrder: boolean;
  isMadeBy(algorithm: Algorithm): boolean;
  /** Whether it says anything of this ring and setting, given that the algorithm makes it. */
  binds(instance: Instance): boolean;
  test(instance: Instance, shown: Shown[Kind]): Violation[];
}

/** Whether the algorithm's own claims are judged here, of those whose violations have this property. */
export function isJudged({ claimsApply, problem }: Instance, property: Property): boolean {
  return claimsApply && !problem.overlooked?.includes(property);
}
