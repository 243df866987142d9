import type { Algorithm, Bounds, Channel, Metric, Params } from '@ringleader/core';
import type { Property } from '@ringleader/judge';
import type { OnProgress } from '@ringleader/metrics';
import type { AssumedInstead } from '@ringleader/model';
import type { Code } from '@ringleader/purity';
import type { Ring } from '@ringleader/ring';

/** What to check. It is plain data. */
export interface CheckOptions {
  /** Every ring of the class with up to this many processes. */
  readonly upTo?: number;
  /** One ring, in place of `upTo`. */
  readonly ring?: Ring;
  readonly assume?: AssumedInstead;
  /** Properties that are not judged, so that a check goes on past their violations. The verdict is of the others alone. */
  readonly overlook?: readonly Property[];
  /** Cuts the class to K_k. Otherwise each ring is run with its multiplicity, one more, and n + 1. */
  readonly k?: number;
  /** Cuts the sizes to these. Otherwise each ring is run with every m ≤ n ≤ M ≤ 2n. */
  readonly bounds?: Bounds;
  /** With `ring`, the one set of initiators. Otherwise every set is tried. */
  readonly initiators?: readonly number[];
  readonly params?: Params;
  /** At most so many distinct labels. */
  readonly labels?: number;
  /** The most faults in one execution, on a faulty channel. */
  readonly faults?: number;
  /** Explores even where one order would settle every schedule. By default it does so for invariants. */
  readonly interleavings?: boolean;
  /** True unless given. */
  readonly reduction?: boolean;
  /** For each search. */
  readonly maxStates?: number;
  readonly maxMessages?: number;
  /** Takes so many seeded runs of each ring, in place of a search. That is never a pass. */
  readonly samples?: number;
  readonly seed?: number;
  /** With `ring`, also works out the probability of a violation and the expected costs. */
  readonly odds?: boolean;
}

/** The code under check. */
export interface Subject extends Code {
  readonly channel?: Channel;
  /** It has passed `assertConformance`, so it is not guarded or tested for purity, and its invariants are lemmas. */
  readonly trusted?: boolean;
}

export function subjectOf(given: Algorithm | Subject): Subject {
  return 'receive' in given || !('algorithm' in given) ? { algorithm: given } : given;
}

export interface CheckHooks {
  /** Called before each ring. */
  readonly onRing?: (ring: Ring) => void;
  /** Called now and then during a long search or run, with the configurations reached so far on that ring. */
  readonly onStates?: (states: number) => void;
  /** Called before each setting of a ring, counted from 0. */
  readonly onSetting?: (setting: number, settings: number) => void;
  /** Called now and then during a long run, or a sample of runs. */
  readonly onRun?: OnProgress;
  /** Hears of the time and the messages of each finished run with no fault, and of each costliest execution that is sought. */
  readonly onCost?: (metric: Metric, cost: number, n: number) => void;
}
