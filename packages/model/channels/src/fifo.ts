import type { Channel } from '@ringleader/core';

export const fifo: Channel = { name: 'fifo', summary: 'reliable and in order, as the model assumes' };
