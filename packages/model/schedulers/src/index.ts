import type { Scheduler } from '@ringleader/core';
import { lateStart } from './late-start.js';
import { oneToken } from './one-token.js';
import { random } from './random.js';
import { starve } from './starve.js';
import { synchronous } from './synchronous.js';

export { lateStart, oneToken, random, starve, synchronous };

export const schedulers: readonly Scheduler[] = [synchronous, random, starve, oneToken, lateStart];
