import { createRandom } from '@ringleader/ring';
import { lateStart, oneToken, random, starve, synchronous } from '@ringleader/schedulers';
import { expect, it } from 'vitest';

/** Turns 0 to 5 belong to processes 0, 1, 2, 0, 1, 2, and the first three are starts. */
function order(scheduler, seed = 1) {
  const agenda = scheduler.create({ n: 3, random: createRandom(seed) });
  const turns = [0, 1, 2, 3, 4, 5];
  for (const turn of turns) agenda.add(turn, turn % 3, turn < 3);
  return turns.map(() => agenda.take());
}
const seeds = Array.from({ length: 60 }, (_, seed) => seed);

it('synchronous takes the oldest turn, and one-token the newest', () => {
  expect(order(synchronous)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(order(oneToken)).toEqual([5, 4, 3, 2, 1, 0]);
});

it('random may take any turn first', () => {
  expect(new Set(seeds.map((seed) => order(random, seed)[0])).size).toBe(6);
});

it('late-start leaves the starts to the last', () => {
  for (const seed of seeds) expect(order(lateStart, seed).slice(3).sort()).toEqual([0, 1, 2]);
});

it('starve leaves one process to the last, and any may be that one', () => {
  const victims = seeds.map((seed) =>
    order(starve, seed)
      .slice(4)
      .map((turn) => turn % 3)
      .join(),
  );
  expect([...new Set(victims)].sort()).toEqual(['0,0', '1,1', '2,2']);
});
