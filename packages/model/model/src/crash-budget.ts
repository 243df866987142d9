import { InputError, type Assumptions } from '@ringleader/core';
import { mention } from '@ringleader/text';
import type { Setup } from './setup.js';

/** Throws an `InputError` for an algorithm of which crashes make no sense. */
export function requireCrashable(name: string, { synchronous, randomised, rings }: Assumptions): void {
  if (synchronous)
    throw new InputError(`${name} counts rounds, and crashes are defined only for asynchronous algorithms`);
  if (rings === 'any' && !randomised) {
    throw new InputError(
      `${name} is deterministic and claims any ring, so a crash could change the right verdict from a leader to ` +
        '"impossible": crashes need a narrower class of rings, or coins',
    );
  }
}

/** The most processes that may crash under a setup. */
export function crashesOf({ algorithm, crashes = 0, crash = [] }: Setup, assumptions: Assumptions, n: number): number {
  if (crashes + crash.length > 0) requireCrashable(algorithm.name, assumptions);
  if (crashes > 0 && crash.length > 0)
    throw new InputError(
      `${mention('crash')} says who crashes, so it does not go with ${mention('crashes')}, which draws them`,
    );
  const stray = crash.find((victim) => victim !== 'leader' && victim >= n);
  if (stray !== undefined) throw new InputError(`${stray} cannot crash, since the processes are 0 to ${n - 1}`);
  return crashes + crash.length;
}
