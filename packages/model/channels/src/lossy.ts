import type { Channel } from '@ringleader/core';

export const lossy: Channel = {
  name: 'lossy',
  summary: 'may lose a message',
  // Every message is the oldest at some point, so this covers them all.
  faults: () => [{ kind: 'lose', at: 0 }],
};
