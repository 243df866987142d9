import type { Channel } from '@ringleader/core';

export const duplicating: Channel = {
  name: 'duplicating',
  summary: 'may deliver a message twice in a row',
  faults: () => [{ kind: 'duplicate', at: 0 }],
};
