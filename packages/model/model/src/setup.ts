import type { Algorithm, Channel, Scheduler } from '@ringleader/core';
import type { Property } from '@ringleader/judge';
import type { Ring } from '@ringleader/ring';
import { withEveryParam } from './params.js';
import type { AssumedInstead, SettingsWith } from './settings/uses.js';

export interface RunOptions extends SettingsWith<'run', 'part' | 'assumed'> {
  readonly ring: Ring;
  readonly assume?: AssumedInstead;
  /** Properties that are not judged, so that the others can be. */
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
export interface Scenario extends RunOptions, SettingsWith<'part'> {
  readonly algorithm: string;
  /** Terms that replace what the algorithm says of itself. `@ringleader/marking` reads them, and whoever loads it applies them. */
  readonly exercise?: object;
}

/** Turns names or paths into values. Each throws an `InputError` for one that it does not know. */
export interface Parts {
  readonly algorithm: (name: string) => Algorithm;
  readonly scheduler: (name: string) => Scheduler;
  readonly channel: (name: string) => Channel;
}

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

/** The scenario as it is run by force, which also crashes a process whose crash is not a move. */
export function forced(scenario: Scenario, force = false): Scenario {
  return force && scenario.crash ? { ...scenario, forceCrash: true } : scenario;
}
