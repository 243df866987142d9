import { spawnSync } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { InputError } from '@ringleader/core';
import { escapeControls } from '@ringleader/text';

export const isPythonFile = (path: string): boolean => /\.py$/i.test(path);

/** It holds in any folder, since each submission is marked in its own. */
export function pythonCommand(): string {
  const command = process.env.RINGLEADER_PYTHON || 'python3';
  return basename(command) === command ? command : resolve(command);
}

export function lackOfPython(name: string, reason: string): InputError {
  const advice = 'install Python, or say where it is in RINGLEADER_PYTHON';
  return new InputError(
    escapeControls(`${name} needs Python 3.9 or later, and ${pythonCommand()} ${reason}; ${advice}`),
  );
}

/** For a job of many files, which would otherwise blame each of them. */
export function requirePythonFor(paths: readonly string[]): void {
  const path = paths.find(isPythonFile);
  if (path === undefined) return;
  const { status, error } = spawnSync(pythonCommand(), ['-c', 'import sys; sys.exit(sys.version_info < (3, 9))']);
  if (status !== 0) throw lackOfPython(path, error ? 'could not be started' : 'is not that');
}
