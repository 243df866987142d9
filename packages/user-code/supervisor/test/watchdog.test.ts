import { Watchdog } from '@ringleader/supervisor';
import { expect, test } from 'vitest';

const MB = 2 ** 20;

/** The first limit that is met in 100 looks, and at which look. */
function watch(readingAt) {
  const watchdog = new Watchdog({ maxStepSeconds: 1, maxMemoryMb: 200 });
  for (let look = 0; look < 100; look++) {
    const limit = watchdog.look({ now: 50 * look, ...readingAt(look) });
    if (limit) return [limit, look];
  }
}

test.each([
  ['one call that lasts', () => ({ call: 1 }), ['time', 20]],
  ['many short calls', (look) => ({ call: look >> 4 }), undefined],
  ['long work outside any call', () => ({}), undefined],
  [
    'a machine that sleeps during a call',
    (look) => ({ call: look >> 4, now: 50 * look + (look > 3) * 1e6 }),
    undefined,
  ],
  ['looks that come quickly', (look) => ({ call: 1, now: look }), undefined],
  ['memory that is held', (look) => ({ held: 10 * look * MB }), ['memory', 21]],
  ['growth in one call', (look) => ({ call: 1, processSize: (500 + 20 * look) * MB }), ['growth', 9]],
  ['growth after a fall', (look) => ({ call: 1, processSize: (look ? 100 * look : 900) * MB }), ['growth', 3]],
  ['growth across calls', (look) => ({ call: look >> 1, processSize: 100 * look * MB }), undefined],
  ['growth outside any call', (look) => ({ processSize: 900 * look * MB }), undefined],
])('%s', (_, readingAt, expected) => expect(watch(readingAt)).toEqual(expected));
