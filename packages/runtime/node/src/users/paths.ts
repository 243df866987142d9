import { algorithms, channels, findByName, schedulers } from '@ringleader/catalog';

/** Whether a name given for an algorithm, a scheduler or a channel means a file of the user's. */
export function isUserFile(name: string | undefined): boolean {
  if (name === undefined || findByName<{ name: string }>([...algorithms, ...schedulers, ...channels], name))
    return false;
  return /[./\\]/.test(name);
}
