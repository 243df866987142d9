import { InputError } from '@ringleader/core';
import { estimateEffort } from '@ringleader/metrics';
import type { Instance } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import { formatCount, roughly } from '@ringleader/text';

/** Each is a whole copy of Node. */
export const MAX_LIVE_PROCESSES = 100;

// About ten minutes, where each message must wake another process.
const MAX_LIVE_MESSAGES = 5e6;

export function checkLiveSize({ ranks }: Ring): void {
  if (ranks.length <= MAX_LIVE_PROCESSES) return;
  const count = formatCount(ranks.length);
  throw new InputError(`${count} processes is over the limit of ${MAX_LIVE_PROCESSES} for a live ring on one machine`);
}

/** Why a live run is sure to take over about ten minutes, or undefined if it is not. */
export function whyTooSlowLive(instance: Instance): string | undefined {
  const { messages } = estimateEffort(instance, instance.setup.maxMessages);
  if (messages <= MAX_LIVE_MESSAGES) return undefined;
  return `${instance.algorithm.name} sends about ${roughly(messages)} messages, over the ${formatCount(MAX_LIVE_MESSAGES)} allowed live`;
}
