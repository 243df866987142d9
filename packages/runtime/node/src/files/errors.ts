import { constants } from 'node:os';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '@ringleader/core';
import { escapeControls } from '@ringleader/text';

function reasonOf(error: unknown): string | undefined {
  const { errno } = (error ?? {}) as NodeJS.ErrnoException;
  if (errno === undefined) return undefined;
  // Node has no words for some errors of shared file systems.
  if (-errno === constants.errno.EDQUOT) return 'disk quota exceeded';
  return getSystemErrorMap().get(errno)?.[1] ?? `system error ${-errno}`;
}

/** Turns the system's refusal into a line for the user. Any other error is returned as it is. */
export function fileError(error: unknown, verb: 'read' | 'write', path: string): unknown {
  const reason = reasonOf(error);
  return reason === undefined ? error : new InputError(`cannot ${verb} ${escapeControls(path)}: ${reason}`);
}

/** Does something towards writing `path`, and reports the system's refusal as a failure to write it. */
export function writing<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw fileError(error, 'write', path);
  }
}
