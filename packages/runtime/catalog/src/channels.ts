import { duplicating, fifo, lossy, reordering } from '@ringleader/channels';
import type { Channel } from '@ringleader/core';

export const channels: readonly Channel[] = [fifo, lossy, duplicating, reordering];
