import { basename, resolve } from 'node:path';

/** It holds in any folder, since each submission is marked in its own. */
export function pythonCommand(): string {
  const command = process.env.RINGLEADER_PYTHON || 'python3';
  return basename(command) === command ? command : resolve(command);
}
