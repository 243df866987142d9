import { builtIn, schedulers } from '@ringleader/catalog';
import { makeRing } from '@ringleader/ring';
import { simulate } from '@ringleader/simulator';
import { describe, expect, it } from 'vitest';
import { readVectors } from './support/fixtures.js';

describe.each(schedulers)('under the $name scheduler', (scheduler) => {
  const inRounds = scheduler.name === 'synchronous';

  it('the algorithms told k give the leader, time and messages of a separate implementation', () => {
    const vectors = [...readVectors('elections'), ...readVectors('windows'), ...readVectors('fastest')];
    expect(vectors).toHaveLength(512 + 192 + 96);
    vectors.forEach(({ algorithm, ring, k, window, leader, time, messages }, seed) => {
      const told = { k, params: window && { window } };
      const result = simulate({
        algorithm: builtIn.algorithm(algorithm),
        ring: makeRing(ring),
        ...told,
        scheduler,
        seed,
      });
      expect(result, `${algorithm} on ${ring}`).toMatchObject({ ok: true, leaders: [leader], time, messages });
    });
  });

  it('the related work gives the verdict, time and messages of a separate implementation', () => {
    const vectors = readVectors('related-work').filter(
      ({ algorithm }) => inRounds || !builtIn.algorithm(algorithm).synchronous,
    );
    expect(vectors).toHaveLength(inRounds ? 344 : 256);
    vectors.forEach(({ algorithm: name, ring, bounds, leaderLabel, time, ...expected }, seed) => {
      const algorithm = builtIn.algorithm(name);
      const told = bounds && { min: bounds[0], max: bounds[1] };
      const result = simulate({ algorithm, ring: makeRing(ring), bounds: told, scheduler, seed });
      expect(result, `${name} on ${ring}`).toMatchObject({
        ...expected,
        ok: true,
        leaderLabel: leaderLabel?.toString() ?? null,
        // With two inputs, the longest chain depends on the schedule.
        ...((inRounds || !algorithm.links) && { time }),
      });
    });
  });
});
