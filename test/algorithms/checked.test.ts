import { algorithms } from '@ringleader/catalog';
import { check } from '@ringleader/checker';
import { periods } from '@ringleader/periods';
import { describe, expect, it } from 'vitest';
import { paramsFor } from '../support/settings.js';

/** The rings of each class up to n = 1, 2, …, by rotation and order-preserving renaming. */
const RINGS_UP_TO = {
  distinct: [1, 2, 4, 10, 34, 154, 874, 5914],
  unique: [1, 2, 6, 23, 127, 884, 7534, 75051],
  asymmetric: [1, 2, 6, 24, 132, 910, 7666, 75886],
  any: [1, 3, 8, 28, 137, 921, 7678, 75918],
};

function expectPass(subject, options, method) {
  const result = check(subject, options);
  expect(result.counterexample ?? result.undecided).toBeUndefined();
  const rings = RINGS_UP_TO[subject.algorithm.rings][options.upTo - 1];
  expect(result).toMatchObject({ ok: true, rings, approach: { method } });
}

const deterministic = algorithms.filter(({ randomised }) => !randomised);

const SLOW = { tags: 'slow' };

describe.each(deterministic.filter(({ links }) => !links))('$name', (algorithm) => {
  const passesUpTo = (upTo, params) =>
    expectPass({ algorithm, trusted: true }, { upTo, params, crashes: 0 }, 'one-run');

  it('passes on every ring of its class up to n = 5', () => passesUpTo(5));
  // Those that survive crashes send whole lists, and have a test of their own below.
  if (!algorithm.neighbourCrashed) it('passes up to n = 7', SLOW, () => passesUpTo(7));

  describe.each(algorithm.params ? paramsFor(algorithm) : [])('with the parameters %j', (params) => {
    it('passes up to n = 5', () => passesUpTo(5, params));
    it('passes up to n = 8', SLOW, () => passesUpTo(8, params));
  });
});

describe.each(deterministic.filter(({ links }) => links))('$name', (algorithm) => {
  const passes = (options) => expectPass({ algorithm }, options, 'explored');
  const [quick, most] = algorithm.rings === 'distinct' ? [4, 6] : [3, 4];

  it(`passes under every interleaving up to n = ${quick}`, () => passes({ upTo: quick }));
  it(`passes up to n = ${most}`, SLOW, () => passes({ upTo: most }));
  it('passes up to n = 4 with no reduction of the interleavings', SLOW, () => passes({ upTo: 4, reduction: false }));
});

describe.each(algorithms.filter(({ neighbourCrashed }) => neighbourCrashed))('$name', (algorithm) => {
  const survives = (crashes, upTo) => expectPass({ algorithm, trusted: true }, { upTo, crashes }, 'explored');

  it('survives a crash up to n = 3', () => survives(1, 3));
  it('survives a crash up to n = 4', SLOW, () => survives(1, 4));
  it('survives two up to n = 3', SLOW, () => survives(2, 3));
});

it('periods fails the check as explicit', () => {
  const result = check(periods, { upTo: 7, assume: { termination: 'explicit' } });
  expect(result.verdict).toBe('violated');
  expect(result.counterexample.violations.map(({ property }) => property)).toContain('not-halted');
});
