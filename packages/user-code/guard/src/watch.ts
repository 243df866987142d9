import { InputError } from '@ringleader/core';
import { escapeControls, truncate } from '@ringleader/text';

/** What the host can add to a guard. */
export interface Watch {
  /** The user's file and line in an error's stack, such as `my-election.ts:12`. */
  readonly locate?: (error: Error) => string | undefined;
  /** The first place in the user's code that matches one of these patterns, which are tried in turn. */
  readonly search?: (patterns: readonly RegExp[]) => string | undefined;
  /** The values of the code's top-level variables, among which are its classes. */
  readonly variables?: () => readonly unknown[];
  /**
   * With this there is no adapter. Steps are taken on the objects themselves, which is quicker, and it is called at the
   * first thing that is not plain data changed in place. See `PlainAttempt`. Code that has an adapter of its own, and so
   * writes tags itself, must always have one.
   */
  readonly onNotPlain?: () => never;
  /** Called before and after each call of the user's code, so that one which never returns can be noticed. */
  readonly enter?: () => void;
  /** After a step it is given the process's state, and the message that was received. */
  readonly leave?: (state?: unknown, message?: unknown) => void;
}

export const TRUTH = { accepts: (result: unknown) => typeof result === 'boolean', description: 'true or false' };

/** What is thrown may hold a whole state, and it goes into reports and traces. */
const LONGEST_MESSAGE = 1000;

/** What was thrown and, if it is known, where. */
export function explainThrown(thrown: unknown, { locate }: Watch): string {
  if (typeof thrown === 'string') return truncate(thrown, LONGEST_MESSAGE);
  if (!(thrown instanceof Error)) return 'something that is not an Error';
  const place = locate?.(thrown);
  return truncate(thrown.message, LONGEST_MESSAGE) + (place === undefined ? '' : ` (at ${place})`);
}

/** Wraps a user's function that is not a step of a process. If it fails, the file is at fault, not the election. */
export function watched<Args extends unknown[], Result>(
  what: string,
  call: (...args: Args) => Result,
  watch: Watch,
  expected?: { readonly accepts: (result: unknown) => boolean; readonly description: string },
): (...args: Args) => Result {
  return (...args) => {
    let result: Result;
    watch.enter?.();
    try {
      result = call(...args);
    } catch (thrown) {
      throw new InputError(escapeControls(`${what} threw: ${explainThrown(thrown, watch)}`));
    } finally {
      watch.leave?.();
    }
    if (expected && !expected.accepts(result)) throw new InputError(`${what} must return ${expected.description}`);
    return result;
  };
}
