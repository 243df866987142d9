import { algorithms, builtIn } from '@ringleader/catalog';
import { generateRing } from '@ringleader/ring';
import { simulate } from '@ringleader/simulator';
import { describe, expect, it } from 'vitest';

const fk = builtIn.algorithm('fk');
const bound = algorithms.filter(({ knows, termination }) => knows.join() === 'k' && termination === 'explicit');

describe.each([
  [1, 2],
  [3, 2],
  [5, 3],
  [12, 6],
])('on %i distinct labels with k = %i', (n, k) => {
  const ring = generateRing('distinct', { n, seed: k });

  it.each(bound)('$name takes at least kn − 1', (algorithm) => {
    expect(simulate({ algorithm, ring, k }).time).toBeGreaterThanOrEqual(k * n - 1);
  });

  it('F_k takes one lap more, and meets its bound on messages', () => {
    const messages = k * n * n + (n * (n - 1)) / 2 + n - 1;
    expect(simulate({ algorithm: fk, ring, k })).toMatchObject({ ok: true, time: (k + 1) * n - 1, messages });
  });
});
