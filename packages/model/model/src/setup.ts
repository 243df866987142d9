import type { Algorithm, Assumptions, Bounds, Channel, Params, Scheduler } from '@ringleader/core';
import type { Property } from '@ringleader/judge';
import type { Ring } from '@ringleader/ring';
import { withEveryParam } from './params.js';

/** Replaces what an algorithm says of its setting. Its own claims still bind it only on its own class. */
export type AssumedInstead = Partial<Pick<Assumptions, 'rings' | 'knows' | 'termination'>>;

export interface RunOptions {
  readonly ring: Ring;
  /** The ring's greatest multiplicity unless given. */
  readonly k?: number;
  /** n,n unless given. */
  readonly bounds?: Bounds;
  /** The processes that are told that they are initiators. All unless given. */
  readonly initiators?: readonly number[];
  /** Values for some of the algorithm's parameters, in place of its defaults. */
  readonly params?: Params;
  /** 1 unless given. It fixes the scheduler's choices, faults, coin flips and port directions. */
  readonly seed?: number;
  /** The most faults that a faulty channel may cause. 1 unless given. */
  readonly faults?: number;
  /** On an unoriented ring, the processes whose port 0 faces backwards. Drawn from the seed unless given. */
  readonly flipped?: readonly number[];
  /** b, the bits of a label. */
  readonly labelBits?: number;
  readonly maxMessages?: number;
  readonly assume?: AssumedInstead;
  /** Properties that are not judged, so that the others can be. With `bound`, none of the algorithm's own claims is. */
  readonly overlook?: readonly Property[];
}

/** One run, with its parts as values. */
export interface Setup extends RunOptions {
  readonly algorithm: Algorithm;
  /** `synchronous` unless given. */
  readonly scheduler?: Scheduler;
  /** `fifo` unless given. */
  readonly channel?: Channel;
}

/** One run as plain data, with its parts by name or path, so that it can go to a worker, a trace or a link. */
export interface Scenario extends RunOptions {
  readonly algorithm: string;
  readonly scheduler?: string;
  readonly channel?: string;
  /** Terms that replace what the algorithm says of itself. `@ringleader/marking` reads them, and whoever loads it applies them. */
  readonly exercise?: object;
}

/** Turns names or paths into values. Each throws an `InputError` for one that it does not know. */
export interface Parts {
  readonly algorithm: (name: string) => Algorithm;
  readonly scheduler: (name: string) => Scheduler;
  readonly channel: (name: string) => Channel;
}

export const DEFAULT_SEED = 1;
export const DEFAULT_FAULTS = 1;

/** A setup without its parts, which leaves plain data. */
export function optionsOf(setup: Setup): RunOptions {
  const isPart = (name: string): boolean => ['algorithm', 'scheduler', 'channel'].includes(name);
  const options = Object.fromEntries(Object.entries(setup).filter(([name]) => !isPart(name)));
  return withEveryParam<RunOptions>({ ring: setup.ring, ...options }, setup.algorithm);
}

export function resolveScenario(scenario: Scenario, parts: Parts): Setup {
  return {
    ...scenario,
    algorithm: parts.algorithm(scenario.algorithm),
    scheduler: scenario.scheduler === undefined ? undefined : parts.scheduler(scenario.scheduler),
    channel: scenario.channel === undefined ? undefined : parts.channel(scenario.channel),
  };
}
