import type { Status } from '@ringleader/core';
import type { Statuses } from './evidence.js';

/** Where the survivors stand, from one pass over them. Each list is in increasing order. */
export interface Census {
  readonly leaders: readonly number[];
  /** They said "impossible". */
  readonly refusers: readonly number[];
  readonly resigners: readonly number[];
  /** They have not halted. */
  readonly running: readonly number[];
}

export const NOBODY: readonly number[] = [];

/** Most lists have one process or none, and a literal is far cheaper than an array that grows. */
function plus(processes: readonly number[], process: number): readonly number[] {
  if (processes === NOBODY) return [process];
  (processes as number[]).push(process);
  return processes;
}

export function those(statuses: Statuses, test: (status: Readonly<Status>) => boolean): readonly number[] {
  let found = NOBODY;
  for (let process = 0; process < statuses.length; process++)
    if (test(statuses[process]) && !statuses[process].dead) found = plus(found, process);
  return found;
}

export function leadersOf(statuses: Statuses): readonly number[] {
  return those(statuses, (status) => status.leader);
}

export function takeCensus(statuses: Statuses): Census {
  const census = { leaders: NOBODY, refusers: NOBODY, resigners: NOBODY, running: NOBODY };
  for (let process = 0; process < statuses.length; process++) {
    const { leader, impossible, resigned, halted, dead } = statuses[process];
    if (dead) continue;
    if (leader) census.leaders = plus(census.leaders, process);
    if (impossible) census.refusers = plus(census.refusers, process);
    if (resigned) census.resigners = plus(census.resigners, process);
    if (!halted) census.running = plus(census.running, process);
  }
  return census;
}
