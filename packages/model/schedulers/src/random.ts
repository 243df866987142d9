import type { Scheduler } from '@ringleader/core';
import { Bag } from './bag.js';

export const random: Scheduler = {
  name: 'random',
  summary: 'any step that is ready may come next, by the seed',
  create: (context) => new Bag(context.random),
};
