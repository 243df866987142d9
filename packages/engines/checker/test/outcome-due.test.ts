// Which rings `accepts` leaves, and on which the right answer is "impossible".
import { check, removalsOf } from '@ringleader/checker';
import { instantiate } from '@ringleader/model';
import { makeRing } from '@ringleader/ring';
import { describe, expect, it } from 'vitest';
import noDouble from '../../../../test/cases/accepts-no-double.mjs';
import oneInitiator from '../../../../test/cases/accepts-one-initiator.mjs';
import oneRing from '../../../../test/cases/accepts-one-ring.js';
import mirror from '../../../../test/cases/mirror-impossible.mjs';
import late from '../../../../test/cases/sync-coin-time-bound.mjs';
import { correct } from '../../../../test/support/broken.js';
import { ringsUpTo } from '../../../../test/support/fixtures.js';

const isDue = (algorithm, labels, told) =>
  instantiate({ algorithm, ring: makeRing(labels), ...told }).problem.mustElect;

describe('accepts', () => {
  it.each([
    [oneRing.accepts, { rings: 22, emptiedSizes: [2, 3, 4] }],
    [() => false, { rings: 23, emptiedSizes: [1, 2, 3, 4] }],
  ])('gives no verdict if it leaves no ring of two or more (%#)', (accepts, removals) => {
    const result = check({ ...oneRing, accepts }, { upTo: 4 });
    expect([result.verdict, removalsOf(result)]).toEqual(['undecided', removals]);
  });

  it('is counted in a pass too', () => {
    const result = check({ ...correct, accepts: (labels) => labels.length !== 3 }, { upTo: 4 });
    expect([result.verdict, result.rings, removalsOf(result)]).toEqual(['holds', 8, { rings: 2, emptiedSizes: [3] }]);
    expect(check(oneRing, { upTo: 1 }).verdict).toBe('holds');
  });

  it('is asked of each setting of a ring that is given', () => {
    const ring = makeRing([1, 2]);
    expect(check(oneInitiator, { ring })).toMatchObject({ verdict: 'holds', runs: 2 });
    expect(check({ ...correct, knows: ['k'], accepts: (_, { k }) => k === 3 }, { ring }).runs).toBe(1);
    expect(() => check(oneInitiator, { ring, initiators: [0, 1] })).toThrow('outside the rings that one-initiator');
  });

  it('decides whether a repetition of the ring makes an election impossible', () => {
    expect(check(noDouble, { upTo: 3 }).verdict).toBe('holds');
    expect(check({ ...noDouble, accepts: () => true }, { upTo: 3 }).counterexample.property).toBe('wrong-verdict');
    const odd = { ...noDouble, accepts: (labels, { n }) => labels.length === n && n % 2 === 1 };
    expect([8, 9].map((max) => isDue(odd, [1, 2, 3], { bounds: { min: 1, max } }))).toEqual([true, false]);
  });
});

describe('on an unoriented ring', () => {
  it('"impossible" is right where a mirror swaps every process with a twin', () => {
    expect(check(mirror, { upTo: 4 }).verdict).toBe('holds');
  });

  it('which is just where some reflection keeps the labels and turns every process round', () => {
    for (const { ranks } of ringsUpTo(6, 'asymmetric').filter(({ names }) => names.length <= 3)) {
      const n = ranks.length;
      const processes = [...ranks.keys()];
      for (let ports = 0; ports < 2 ** n; ports++) {
        const flipped = processes.filter((p) => (ports >> p) & 1);
        const swaps = (p, q) => ranks[p] === ranks[q] && flipped.includes(p) !== flipped.includes(q);
        const isMirrored = processes.some((axis) => processes.every((p) => swaps(p, (axis + n - p) % n)));
        expect(isDue(mirror, ranks, { flipped })).toBe(!isMirrored);
      }
    }
  });

  it('unless the twins differ as initiators, or may lead together', () => {
    const [labels, flipped] = [
      [1, 1, 2, 2],
      [1, 3],
    ];
    const told = { ...mirror, knows: ['n', 'initiator'] };
    expect([[0], [0, 1]].map((initiators) => isDue(told, labels, { flipped, initiators }))).toEqual([true, false]);
    expect(isDue({ ...mirror, weak: true }, labels, { flipped })).toBe(true);
  });
});

it('finds a bound on time broken by a timer that a coin has set', () => {
  const { violations } = check(late, { ring: makeRing([1]) }).counterexample;
  expect(violations).toMatchObject([
    { property: 'bound', claim: 'time', detail: expect.stringContaining('came to 2') },
  ]);
});
