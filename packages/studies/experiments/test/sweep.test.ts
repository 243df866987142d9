import { algorithms, builtIn } from '@ringleader/catalog';
import {
  generatorOptionsOf,
  planSweep,
  refuseHopelessSweep,
  summariseSweep,
  sweep,
  sweepUnits,
} from '@ringleader/experiments';
import { classify, generateRing, generators } from '@ringleader/ring';
import { simulate } from '@ringleader/simulator';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { partsWith, uk } from './support.js';

const settings = (grid) =>
  planSweep(grid, builtIn).cells.map(
    ({ setting }) => `${setting.algorithm} ${setting.n} ${setting.k} ${setting.multiplicity}`,
  );

describe('the grid', () => {
  test('rings have multiplicity 2, or 1 when k is 1, and k is the multiplicity unless given', () => {
    expect(settings({ algorithms: ['uk'], n: [9], k: [1, 3] })).toEqual(['uk 9 1 1', 'uk 9 3 2']);
    expect(settings({ algorithms: ['uk'], n: [9], multiplicities: [1, 4] })).toEqual(['uk 9 1 1', 'uk 9 4 4']);
  });

  test('what cannot be run as asked is noted, and no cell comes twice', () => {
    const grid = { algorithms: ['uk', 'U_k', 'lelann'], n: [9, 9], k: [2], multiplicities: [1, 2, 3] };
    expect(settings(grid)).toEqual(['uk 9 2 1', 'uk 9 2 2', 'lelann 9 2 1']);
    expect(planSweep(grid, builtIn).notes).toEqual([
      expect.stringMatching(/above k/),
      expect.stringMatching(/^lelann needs distinct/),
    ]);
  });

  test.each([
    [{ k: [2], multiplicities: [3] }, /above every k/],
    [{ generators: ['symmetric'] }, /uk is for rings with a unique label/],
    [{ generators: ['nope'] }, /no generator "nope"/],
    [{ algorithms: ['timed-segments'], schedulers: ['random'] }, /needs rounds/],
    [{ samples: 2e6 }, /limit of 1,000,000/],
    [{ n: [0] }, /whole numbers/],
    [{ algorithms: ['bk'], n: [200_000] }, /bk on 200,000 processes takes about/],
  ])('refuses %j', (change, message) => {
    expect(() => planSweep({ algorithms: ['uk'], n: [8], ...change }, builtIn)).toThrow(message);
  });

  test('two algorithms of one name are refused', () => {
    const parts = partsWith({ 'copy.ts': { ...uk } });
    expect(() => planSweep({ algorithms: ['uk', 'copy.ts'], n: [4] }, parts)).toThrow(
      /uk and copy.ts are both named uk/,
    );
  });

  test('a sweep that is hopeless on one machine is allowed on as many shards as the refusal names', () => {
    const plan = planSweep({ algorithms: ['bk'], n: [10_000], samples: 100_000 }, builtIn);
    let count;
    try {
      refuseHopelessSweep(plan);
    } catch (error) {
      count = Number(/shard: "I\/(\d+)/.exec(error.message)[1]);
    }
    expect(() => refuseHopelessSweep(plan, { index: 1, count: count - 1 })).toThrow(/days of one core/);
    expect(() => refuseHopelessSweep(plan, { index: 1, count })).not.toThrow();
  });

  test('shards are even in runs and in work, even with one sample', () => {
    const plan = planSweep(
      { algorithms: ['bk', 'sk'], n: [100, 101, 102, 103, 104, 105], k: [2, 3], samples: 1 },
      builtIn,
    );
    const shards = [1, 2, 3].map((index) => sweepUnits(plan, { index, count: 3 }));
    expect(shards.map((units) => units.flatMap((unit) => unit.samples).length)).toEqual([8, 8, 8]);
    const work = shards.map((units) => units.reduce((sum, unit) => sum + unit.steps, 0));
    expect(Math.max(...work) / Math.min(...work)).toBeLessThan(1.05);
  });
});

describe('the rows', () => {
  test('each says truly what was run, and can be run again alone, as a run or as a sweep', () => {
    const arbitrary = fc.record({
      algorithm: fc.constantFrom(...algorithms.map(({ name }) => name)),
      generator: fc.constantFrom(...generators.map(({ name }) => name)),
      scheduler: fc.constantFrom('synchronous', 'random'),
      n: fc.integer({ min: 1, max: 12 }),
      multiplicity: fc.integer({ min: 1, max: 5 }),
      seed: fc.nat(),
    });
    fc.assert(
      fc.property(arbitrary, ({ algorithm, generator, scheduler, n, multiplicity, seed }) => {
        const grid = {
          algorithms: [algorithm],
          generators: [generator],
          schedulers: [scheduler],
          n: [n],
          multiplicities: [multiplicity],
          k: [5],
        };
        try {
          planSweep(grid, builtIn);
        } catch {
          fc.pre(false);
        }
        const row = sweep({ ...grid, samples: 3, seed }, builtIn)[2];
        const ring = generateRing(generator, generatorOptionsOf(row, row.seed));
        expect(classify(ring)).toMatchObject({ n: row.n, multiplicity: row.multiplicity });
        const alone = simulate({
          ring,
          algorithm: builtIn.algorithm(algorithm),
          scheduler: builtIn.scheduler(scheduler),
          k: 5,
          seed: row.seed,
        });
        expect(alone).toMatchObject({ ok: true, time: row.time, messages: row.messages, memoryBits: row.memoryBits });
        expect(sweep({ ...grid, samples: 1, seed: row.seed }, builtIn)).toEqual([{ ...row, run: 1, sample: 1 }]);
      }),
      { numRuns: 300 },
    );
  });

  test('the algorithms of a cell meet the same rings, and each sample is a new one', () => {
    const seen = { a: [], b: [] };
    const spy = (name) => ({ ...uk, name, accepts: (labels) => seen[name].push(labels.join()) > 0 });
    sweep({ algorithms: ['a', 'b'], n: [12], samples: 5 }, partsWith({ a: spy('a'), b: spy('b') }));
    expect(seen.a).toEqual(seen.b);
    expect(new Set(seen.a).size).toBe(5);
  });

  test('an algorithm that narrows its class gets only rings that it accepts', () => {
    const parts = partsWith({ some: { ...uk, accepts: ([a, b]) => a < b }, none: { ...uk, accepts: () => false } });
    const rings = sweep({ algorithms: ['some'], n: [6] }, parts).map((row) =>
      generateRing('unique', generatorOptionsOf(row, row.seed)),
    );
    expect(rings.filter(({ ranks }) => ranks[0] < ranks[1])).toHaveLength(10);
    expect(() => sweep({ algorithms: ['none'], n: [6] }, parts)).toThrow(/accepts none/);
  });
});

describe('the summary', () => {
  test("Chang–Roberts's interval holds its known mean, n·H_n and the last lap", () => {
    const [{ messages }] = summariseSweep(
      sweep({ algorithms: ['chang-roberts'], n: [20], samples: 400 }, builtIn),
    ).cells;
    const harmonic = Array.from({ length: 20 }, (_, i) => 1 / (i + 1)).reduce((a, b) => a + b);
    expect(Math.abs(messages.mean - (20 * harmonic + 20))).toBeLessThan(messages.margin);
    expect(messages.margin).toBeLessThan(2);
  });

  test('the exponents are those of Table 1', () => {
    const growth = (grid) => summariseSweep(sweep({ ...grid, samples: 1, multiplicities: [1] }, builtIn)).exponents;
    const [ukInN, bkInN] = growth({ algorithms: ['uk', 'bk'], n: [16, 32, 64] });
    expect(ukInN).toMatchObject({ in: 'n', n: null, k: 1, time: expect.closeTo(1, 9), messages: expect.closeTo(2, 1) });
    expect(bkInN.time).toBeCloseTo(2, 1);
    expect(growth({ algorithms: ['bk'], n: [8], k: [32, 64] })).toMatchObject([
      { in: 'k', time: expect.closeTo(2, 1) },
    ]);
  });

  const boastful = (rules) =>
    partsWith({ x: { ...uk, ...rules, costs: { messages: { atMost: ({ n }) => (n > 4 ? 1 : 999) } } } });
  const grid = { algorithms: ['x'], n: [4, 8], samples: 2 };

  test('a correct run over its bound is a violation, and is in the means', () => {
    const summary = summariseSweep(sweep(grid, boastful()));
    const honest = summariseSweep(sweep({ ...grid, algorithms: ['uk'] }, builtIn));
    expect(summary).toMatchObject({ ok: false, violated: 2, undecided: 0, failures: [{ run: 3, violation: 'bound' }] });
    expect(summary.cells[1]).toMatchObject({
      samples: 2,
      missing: 0,
      messages: { mean: honest.cells[1].messages.mean },
    });
  });

  test('a run that fails or is cut short is kept out of the means, though it is over its bound too', () => {
    const vain = { start: (self, io) => (io.elect(), uk.start(self, io)) };
    for (const rows of [sweep(grid, boastful(vain)), sweep({ ...grid, maxMessages: 50 }, boastful())]) {
      expect(summariseSweep(rows).cells[1]).toMatchObject({ samples: 0, missing: 2, messages: null });
    }
    const cutShort = summariseSweep(sweep({ algorithms: ['uk'], n: [8], samples: 2, maxMessages: 9 }, builtIn));
    expect(cutShort).toMatchObject({ ok: false, violated: 0, undecided: 2 });
  });
});
