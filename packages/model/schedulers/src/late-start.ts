import type { Scheduler } from '@ringleader/core';
import { delaying } from './bag.js';

export const lateStart: Scheduler = {
  name: 'late-start',
  summary: 'a process starts only when those already running have nothing left to do',
  create: ({ random }) => delaying(random, (_process, starts) => starts),
};
