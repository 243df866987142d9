import type { Channel } from '@ringleader/core';

export const reordering: Channel = {
  name: 'reordering',
  summary: 'may let a message overtake those before it',
  faults: (waiting) => waiting.slice(1).map((_, behind) => ({ kind: 'overtake', at: behind + 1 })),
};
