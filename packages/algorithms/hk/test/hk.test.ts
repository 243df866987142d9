import { check } from '@ringleader/checker';
import { hk } from '@ringleader/hk';
import { generateRing, makeRing } from '@ringleader/ring';
import { random } from '@ringleader/schedulers';
import { simulate } from '@ringleader/simulator';
import { expect, it } from 'vitest';

it('needs to send its view to a new successor', () => {
  const { counterexample } = check(
    { algorithm: { ...hk, neighbourCrashed: () => undefined }, trusted: true },
    { upTo: 3 },
  );
  expect(counterexample.property).toBe('no-leader');
});

it('reaches its bounds on distinct labels', () => {
  const { time, messages, memoryBits } = simulate({ algorithm: hk, ring: makeRing([3, 1, 4, 2]), k: 2, labelBits: 8 });
  expect([time, messages, memoryBits]).toEqual([17, 68, 146]);
});

it('heals larger rings after seeded crashes', () => {
  for (let seed = 1; seed <= 30; seed++) {
    const ring = generateRing('asymmetric', { n: 9, k: 3, seed });
    const { violations, ok, crashed } = simulate({ algorithm: hk, ring, k: 3, crashes: 4, scheduler: random, seed });
    expect([violations, ok, crashed.length]).toEqual([[], true, 4]);
  }
});
