import type { Subject } from '@ringleader/checker';
import type { Assumptions, Bounds, Metric, Params } from '@ringleader/core';
import type { OnProgress } from '@ringleader/metrics';
import type { Ring } from '@ringleader/ring';
import type { ExperimentParts } from '../generators.js';

/** What every run of one search has in common. */
export interface SearchTerms {
  readonly algorithm: string;
  readonly metrics: readonly Metric[];
  /** Gives each ring one run under this scheduler, in place of a search of its schedules. */
  readonly scheduler?: string;
  readonly n: number;
  /** Rings are in K_k, and processes that need k are told this one. */
  readonly k: number;
  readonly bounds?: Bounds;
  readonly params?: Params;
  readonly seed: number;
  readonly maxMessages?: number;
  /** For each search of a ring's schedules. */
  readonly maxStates: number;
  /** Tries every schedule, direction of the ports and set of initiators, whatever the budget. */
  readonly interleavings?: boolean;
  /** Runs every ring, where one run could stand for all that behave alike. */
  readonly everyRing?: boolean;
  /** The least size at which it does. 8 unless given. */
  readonly behavioursFrom?: number;
}

/** How much is tried on each ring. */
export interface Depth {
  /** Every direction of the ports and every set of initiators, where the algorithm has them. */
  readonly everySetting: boolean;
  /** One run settles every schedule. */
  readonly settled: boolean;
  /** Schedules are searched, or the result will be called the worst case. */
  readonly needsPurity: boolean;
  /** The configurations for the schedules of each ring, and for a second try at the unit's costliest. Either may be zero. */
  readonly statesOfEach: number;
  readonly statesOfCostliest: number;
}

export interface SearchParts extends ExperimentParts {
  /** An algorithm with all that is known of its code, which makes for better tests of its purity, or for none. */
  readonly subject?: (name: string) => Subject;
}

export interface SearchHooks {
  /** Called before each ring. */
  readonly onRing?: (ring: Ring) => void;
  readonly onProgress?: OnProgress;
}

/** The directions of the ports, times the sets of initiators. */
export function countSettings({ links, knows }: Assumptions, n: number): number {
  return (links === 'unoriented' ? 2 ** n : 1) * (knows.includes('initiator') ? 2 ** n - 1 : 1);
}
