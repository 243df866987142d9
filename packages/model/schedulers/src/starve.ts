import type { Scheduler } from '@ringleader/core';
import { delaying } from './bag.js';

export const starve: Scheduler = {
  name: 'starve',
  summary: 'one process, chosen by the seed, moves only when no other can',
  create({ n, random }) {
    const victim = random(n);
    return delaying(random, (process) => process === victim);
  },
};
