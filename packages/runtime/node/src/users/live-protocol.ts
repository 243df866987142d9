import type { Effects, Input } from '@ringleader/core';
import type { RunOptions } from '@ringleader/simulator';
import type { Reply } from '../pool/protocol.js';

/** States and functions stay in the thread, and are known outside it by number. */
export type Call =
  | { readonly kind: 'step'; readonly state?: number; readonly input: Input }
  | { readonly kind: 'labels'; readonly options: RunOptions }
  | { readonly kind: 'claim'; readonly claim: number; readonly args: readonly unknown[] };

/** The thread's first output. */
export interface Loaded {
  /** What a live ring needs of the algorithm beside its steps, as JSON, with `{ claim: number }` for each function. */
  readonly outline: string;
  readonly fingerprint: string;
}

export interface StepOutput extends Effects {
  readonly state: number;
}

/** A call ends in a reply or a crash. Before that, a step may ask for random numbers below a limit. */
export type Answer = Reply | { readonly crash: string } | { readonly random: number };
