import type { Label } from './label.js';

/** A call to `io` other than a send or a random choice. */
export type Declaration =
  | { readonly kind: 'elect' | 'resign' | 'halt' | 'impossible' }
  | { readonly kind: 'learn'; readonly label: Label }
  | { readonly kind: 'timer'; readonly rounds: number };

/** What a process has said about the election so far. */
export interface Status {
  leader: boolean;
  /** It has stepped down at least once. */
  resigned: boolean;
  leaderLabel: Label | null;
  impossible: boolean;
  halted: boolean;
}

export function initialStatus(): Status {
  return { leader: false, resigned: false, leaderLabel: null, impossible: false, halted: false };
}

export function applyDeclaration(status: Status, declaration: Declaration, ownLabel: Label): void {
  switch (declaration.kind) {
    case 'elect':
      status.leader = true;
      status.leaderLabel = ownLabel;
      break;
    case 'resign':
      status.resigned ||= status.leader;
      status.leader = false;
      break;
    case 'learn':
      status.leaderLabel = declaration.label;
      break;
    case 'impossible':
      status.impossible = true;
      break;
    case 'halt':
      status.halted = true;
  }
}
