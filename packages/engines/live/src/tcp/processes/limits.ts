import { InputError } from '@ringleader/core';
import type { Ring } from '@ringleader/ring';
import { formatCount } from '@ringleader/text';

/** Each is a whole copy of Node. */
export const MAX_LIVE_PROCESSES = 100;

export function checkLiveSize({ ranks }: Ring): void {
  if (ranks.length <= MAX_LIVE_PROCESSES) return;
  const count = formatCount(ranks.length);
  throw new InputError(`${count} processes is over the limit of ${MAX_LIVE_PROCESSES} for a live ring on one machine`);
}
