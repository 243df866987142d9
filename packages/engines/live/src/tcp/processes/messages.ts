import type { NodeOptions } from '../../options.js';
import type { Findings, Outcome, Traffic } from '../../outcome.js';

// All of this goes over each child's private channel, so the secret is on no command line and in no environment.

export interface Preparation {
  readonly options: Omit<NodeOptions, 'algorithm' | 'signal' | 'onProvisional' | 'onNotice'>;
  readonly secret: string;
}

/** Sent once every node is listening. */
export interface Start {
  readonly next: string;
}

export type Report =
  | { readonly kind: 'alive' }
  | { readonly kind: 'listening'; readonly address: string }
  | { readonly kind: 'outcome'; readonly outcome: Outcome }
  | { readonly kind: 'violation'; readonly findings: Findings; readonly traffic: Traffic }
  | { readonly kind: 'silence'; readonly reason: string }
  | { readonly kind: 'failure'; readonly input: boolean; readonly reason: string };
