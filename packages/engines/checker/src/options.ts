import type { Algorithm, Channel, Metric } from '@ringleader/core';
import type { Property } from '@ringleader/judge';
import type { OnProgress } from '@ringleader/metrics';
import type { Expectation, AssumedInstead, SettingsWith } from '@ringleader/model';
import type { Code } from '@ringleader/purity';
import type { Ring } from '@ringleader/ring';

/** What to check. It is plain data. */
export interface CheckOptions extends SettingsWith<'check', 'part' | 'assumed'> {
  /** One ring, in place of `upTo`. */
  readonly ring?: Ring;
  readonly assume?: AssumedInstead;
  /** The least size at which one run stands for all the rings that behave alike. 8 unless given. */
  readonly behavioursFrom?: number;
  /** Properties that are not judged, so that a check goes on past their violations. The verdict is of the others alone. */
  readonly overlook?: readonly Property[];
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
  /** Hears of the time and the messages of each run that finishes with no fault or shows a violation, and of each costliest execution or expectation that is sought. */
  readonly onCost?: (metric: Metric | Expectation, cost: number, n: number) => void;
}
